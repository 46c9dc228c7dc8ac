import { lexiconCheck, lexiconHash } from '../../lib/method/text/lexicon.js';
import {
  ARRAY_TYPES,
  aligned,
  FORMAT_VERSION,
  type LexiconValues,
  MAGIC,
  type PackArrays,
  type PackHeader,
  PREFIX_BYTES,
} from '../../lib/method/text/pack-format.js';

export type LexiconContent = { [Section in keyof LexiconValues]: Map<string, LexiconValues[Section]> };

/** For each feature's hash, its weight for each class. */
export type Weights = Map<number, number[]>;

export function encodePack(header: Omit<PackHeader, 'lengths'>, lexicon: LexiconContent, weights: Weights): Buffer {
  const arrays: PackArrays = { ...encodeLexicon(lexicon), ...encodeWeights(weights) };
  const names = Object.keys(ARRAY_TYPES) as (keyof PackArrays)[];
  const lengths = Object.fromEntries(names.map((name) => [name, arrays[name].length]));
  const json = Buffer.from(JSON.stringify({ ...header, lengths }));
  const prefix = Buffer.alloc(PREFIX_BYTES, MAGIC);
  prefix.writeUInt32LE(FORMAT_VERSION, 4);
  prefix.writeUInt32LE(json.length, 8);
  const parts = [prefix, json, ...names.map((name) => Buffer.from(arrays[name].buffer))];
  return Buffer.concat(parts.map((part) => Buffer.concat([part], aligned(part.length))));
}

function indexed<T>(byHash: Map<number, T>): { buckets: Uint32Array; lowHalves: Uint16Array; values: T[] } {
  const hashes = Uint32Array.from(byHash.keys()).sort();
  const buckets = new Uint32Array(2 ** 16 + 1);
  for (const hash of hashes) buckets[(hash >>> 16) + 1]++;
  for (let bucket = 1; bucket < buckets.length; bucket++) buckets[bucket] += buckets[bucket - 1];
  return {
    buckets,
    lowHalves: Uint16Array.from(hashes),
    values: Array.from(hashes, (hash) => byHash.get(hash | 0) as T),
  };
}

function offsetsOf(parts: { length: number }[]): Uint32Array {
  const offsets = new Uint32Array(parts.length + 1);
  for (const [index, { length }] of parts.entries()) offsets[index + 1] = offsets[index] + length;
  return offsets;
}

function encodeLexicon(content: LexiconContent): Omit<PackArrays, keyof ReturnType<typeof encodeWeights>> {
  const ids = new Map<string, number>();
  const byHash = new Map<number, { id: number; check: number }>();
  for (const section of Object.keys(content) as (keyof LexiconContent)[]) {
    for (const [key, value] of content[section]) {
      const json = JSON.stringify(value);
      if (!ids.has(json)) ids.set(json, ids.size);
      // Of two keys with one hash the first stays, and the treebanks' words come before the dictionary's.
      const hash = lexiconHash(section, key);
      if (!byHash.has(hash)) byHash.set(hash, { id: ids.get(json) as number, check: lexiconCheck(key) });
    }
  }
  if (ids.size > 2 ** 16) throw new Error(`The lexicon has ${ids.size} different values, and 65,536 fit.`);
  const { buckets, lowHalves, values } = indexed(byHash);
  const texts = [...ids.keys()].map((json) => Buffer.from(json));
  return {
    lexiconBuckets: buckets,
    lexiconHashes: lowHalves,
    lexiconChecks: Uint8Array.from(values, ({ check }) => check),
    lexiconValues: Uint16Array.from(values, ({ id }) => id),
    valueOffsets: offsetsOf(texts),
    valueBytes: new Uint8Array(Buffer.concat(texts)),
  };
}

function encodeWeights(
  weights: Weights,
): Pick<PackArrays, 'featureBuckets' | 'featureHashes' | 'featureOffsets' | 'weights'> {
  const { buckets, lowHalves, values } = indexed(weights);
  const rows = values.map((row) =>
    row.flatMap((weight, wordClass) => (weight === 0 ? [] : [(weight << 8) | wordClass])),
  );
  return {
    featureBuckets: buckets,
    featureHashes: lowHalves,
    featureOffsets: offsetsOf(rows),
    weights: Int32Array.from(rows.flat()),
  };
}
