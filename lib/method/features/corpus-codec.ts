import { deserialize, serialize } from 'node:v8';
import { VeripolError } from '../../errors.js';
import type { PreparedCorpus } from './corpus.js';

const FORMAT_VERSION = 3;

/** The bytes hold every word of every text, so they need the same care as the texts. */
export const encodeCorpus = (corpus: PreparedCorpus): Uint8Array =>
  serialize({ formatVersion: FORMAT_VERSION, corpus });

export function decodeCorpus(bytes: Uint8Array): PreparedCorpus {
  const { formatVersion, corpus } = deserialize(bytes) as { formatVersion: number; corpus: PreparedCorpus };
  if (formatVersion === FORMAT_VERSION) return corpus;
  throw new VeripolError(`Expected a prepared corpus of format ${FORMAT_VERSION}, found format ${formatVersion}.`);
}
