import type { LanguageRules, WordClass } from '../languages/pack-rules.js';
import type { Language } from '../languages/register.js';

/**
 * A pack file is `MAGIC`, the format version and the header's length as 32-bit integers, the header as JSON, and the
 * arrays in the order of `ARRAY_TYPES`. All is little-endian, and each part starts at a multiple of four bytes.
 */
export const MAGIC = 'VPLP';
export const FORMAT_VERSION = 1;
export const PREFIX_BYTES = 12;

export const ARRAY_TYPES = {
  lexiconBuckets: Uint32Array,
  lexiconHashes: Uint16Array,
  /** Eight more bits of each key, without which one unknown word in two thousand would pass for a known one. */
  lexiconChecks: Uint8Array,
  /** For each key of the lexicon, the number of its value. Many words share one. */
  lexiconValues: Uint16Array,
  valueOffsets: Uint32Array,
  /** The values, as JSON. */
  valueBytes: Uint8Array,
  featureBuckets: Uint32Array,
  featureHashes: Uint16Array,
  featureOffsets: Uint32Array,
  /** A weight in the high 24 bits, and its class in the low 8. */
  weights: Int32Array,
};

export type PackArrays = { [Name in keyof typeof ARRAY_TYPES]: (typeof ARRAY_TYPES)[Name]['prototype'] };

export const aligned = (bytes: number): number => Math.ceil(bytes / 4) * 4;

export interface PackHeader {
  language: Language;
  classes: WordClass[];
  rules: LanguageRules;
  lengths: Record<keyof PackArrays, number>;
}

/** How many characters to take off the end of a form, and what to put there. */
export type Edit = [strip: number, append: string];

/** What is known of an ordinary word, by its lower-case form. */
export interface Entry {
  /** The dictionary's analyses, a letter for each. */
  kinds?: string;
  /** The universal tags that it has in the treebanks, if it is frequent enough to tell. */
  seen?: string;
  /** Its class, if it is frequent and always has the same. */
  only?: number;
  /** By class or by `lemmaGroup`. */
  lemmas?: Record<string, Edit>;
  /** Known only as a name or a foreign word. */
  uncommon?: true;
}

/**
 * How a folded word or phrase is listed: a `name` of a person or place, a word that is `maybe` one, an identity `term`,
 * or a brand or other capitalised word to `keep`. `continues` marks the start of a longer phrase.
 */
export interface Listing {
  kind?: 'name' | 'maybe' | 'term' | 'keep';
  continues?: true;
  /** An ordinary word that is a name whenever it has a capital, even at the start of a sentence. */
  given?: true;
}

/** What the lexicon holds, by the prefix of the key. */
export interface LexiconValues {
  word: Entry;
  listed: Listing;
  /** By class and ending: the edits that make lemmas, the likeliest first. */
  ending: Edit[];
  /** A function word of another language. */
  foreign: true;
}

export function lemmaGroup(upos: string): string {
  return upos === 'AUX' ? 'VERB' : upos;
}
