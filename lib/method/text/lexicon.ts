import { type HashIndex, hashText, positionOf } from './hash-index.js';
import type { LexiconValues, PackArrays } from './pack-format.js';

const SECTIONS: Record<keyof LexiconValues, number> = { word: 0, listed: 1, ending: 2, foreign: 3 };
const utf8 = new TextDecoder();

/** The last two bits name the section, so a hash collision never gives a value of another type. */
export function lexiconHash(section: keyof LexiconValues, key: string): number {
  return (hashText(key) & ~3) | SECTIONS[section];
}

export function lexiconCheck(key: string): number {
  return hashText(`~${key}`) & 0xff;
}

/** The pack's word lists. Only hashes of the keys are stored, and a value is parsed when it is first needed. */
export class Lexicon {
  readonly #arrays: PackArrays;
  readonly #index: HashIndex;
  readonly #parsed = new Map<number, unknown>();

  constructor(arrays: PackArrays) {
    this.#arrays = arrays;
    this.#index = { buckets: arrays.lexiconBuckets, lowHalves: arrays.lexiconHashes };
  }

  get<Section extends keyof LexiconValues>(section: Section, key: string): LexiconValues[Section] | undefined {
    const position = positionOf(this.#index, lexiconHash(section, key));
    const { lexiconChecks, lexiconValues, valueOffsets, valueBytes } = this.#arrays;
    if (position < 0 || lexiconChecks[position] !== lexiconCheck(key)) return undefined;
    const id = lexiconValues[position];
    if (!this.#parsed.has(id)) {
      this.#parsed.set(id, JSON.parse(utf8.decode(valueBytes.subarray(valueOffsets[id], valueOffsets[id + 1]))));
    }
    return this.#parsed.get(id) as LexiconValues[Section];
  }

  /** Whether a lower-case form is an ordinary word of the language. */
  isCommon(form: string): boolean {
    const entry = this.get('word', form);
    return entry !== undefined && !entry.uncommon;
  }
}
