import { sha256 } from '../../digest.js';
import { InputError } from '../../errors.js';
import { RECIPES } from '../recipes/index.js';
import type { Model, ModelContents } from './model.js';

/** Format 2 adds models of several fits. Any other model is written as format 1, which older releases read too. */
const FORMAT_VERSION = 2;
const VERSION_LENGTH = 12;

// The file is one JSON object with a fixed prefix, so that the checksum can be computed from the raw bytes after it.
const START = /^\{"format":"veripol-model","formatVersion":(\d+),(?:"checksum":"([0-9a-f]{64})","model":)?/;
const MAX_START_LENGTH = 200;

const formatOf = ({ predictor }: ModelContents): number => (predictor.kind === 'cross-fitted' ? FORMAT_VERSION : 1);

const named = (contents: ModelContents, checksum: string): Model => ({
  ...contents,
  checksum,
  version: checksum.slice(0, VERSION_LENGTH),
});

/** Gives a model its checksum, and makes it exactly what reading its file would give. */
export function sealModel(contents: ModelContents): Model {
  const json = JSON.stringify(contents);
  return named(JSON.parse(json), sha256(json));
}

export function encodeModel({ checksum, version: _version, ...contents }: Model): Uint8Array {
  const start = `{"format":"veripol-model","formatVersion":${formatOf(contents)},"checksum":"${checksum}","model":`;
  return new TextEncoder().encode(`${start}${JSON.stringify(contents)}}`);
}

function parseContents(body: Buffer): ModelContents | undefined {
  try {
    const contents = JSON.parse(body.toString('utf8'));
    return contents.predictor && contents.card && contents.cutoffs && contents.text ? contents : undefined;
  } catch {
    return undefined;
  }
}

/** Refuses a file that is not a model, is of another format version, or differs from what was written. */
export function decodeModel(bytes: Uint8Array, name: string): Model {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const [start, formatVersion, checksum] = START.exec(file.toString('latin1', 0, MAX_START_LENGTH)) ?? [];
  if (!start) throw new InputError(`${name} is not a veripol model, or is damaged. "veripol train" makes one.`);
  if (Number(formatVersion) > FORMAT_VERSION) {
    throw new InputError(
      `${name} has model format ${formatVersion}, and this veripol reads up to format ${FORMAT_VERSION}. ` +
        'Use a newer veripol, or train the model again.',
    );
  }
  const body = file.subarray(start.length, -1);
  const contents = file.toString('latin1', file.length - 1) === '}' && sha256(body) === checksum && parseContents(body);
  if (!contents)
    throw new InputError(`${name} is damaged or was altered: its checksum does not match. Copy or train it again.`);
  if (Number(formatVersion) !== formatOf(contents))
    throw new InputError(
      `${name} was altered: it names model format ${formatVersion}, and holds format ${formatOf(contents)}.`,
    );
  if (RECIPES.includes(contents.recipe)) return named(contents, checksum);
  throw new InputError(
    `${name} was made with the recipe "${contents.recipe}", which this veripol lacks. Use a newer one.`,
  );
}
