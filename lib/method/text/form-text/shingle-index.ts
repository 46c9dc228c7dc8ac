// Where each frequent shingle occurs in a set of texts.
import { mixHash } from './shingles.js';

/** A shingle's place in one of the texts. */
export interface Occurrence {
  /** The text's index among those given. */
  text: number;
  position: number;
}

export interface Frequent {
  /** How many different texts have it. */
  count: number;
  /** In the first of those texts only. */
  occurrences: Occurrence[];
  lastText: number;
}

const MAX_OCCURRENCES = 60;

export const hashOf = (hashes: Int32Array): number => hashes.reduce(mixHash, 0);

/** One index for each different text, in an order that their words alone decide. */
function distinctTexts(texts: Int32Array[]): number[] {
  const byHash = new Map(texts.map((shingles, index) => [hashOf(shingles), index]));
  return [...byHash].sort(([a], [b]) => a - b).map(([, index]) => index);
}

/** The shingles of at least `minTexts` different texts. */
export function frequentShingles(texts: Int32Array[], minTexts: number): Map<number, Frequent> {
  const order = distinctTexts(texts);
  // Nearly all shingles are rare. A table of counters, which may count too high, keeps those out of the map.
  const total = order.reduce((sum, text) => sum + texts[text].length, 0);
  const counters = new Uint8ClampedArray(2 ** Math.ceil(Math.log2(2 * total + 1)));
  const mask = counters.length - 1;
  for (const text of order) for (const hash of texts[text]) counters[hash & mask]++;

  const index = new Map<number, Frequent>();
  for (const text of order) {
    texts[text].forEach((hash, position) => {
      if (counters[hash & mask] < minTexts) return;
      const entry = index.get(hash) ?? { count: 0, occurrences: [], lastText: -1 };
      if (entry.lastText === text) return;
      if (entry.count++ < MAX_OCCURRENCES) entry.occurrences.push({ text, position });
      entry.lastText = text;
      index.set(hash, entry);
    });
  }
  return new Map([...index].filter(([, { count }]) => count >= minTexts));
}
