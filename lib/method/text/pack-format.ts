import type { Language } from './types.js';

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

/** What the tagger chooses among: a universal tag, with the morphology that the fine tag needs (`VERB:Ger`). */
export interface WordClass {
  name: string;
  upos: string;
  tag: string;
  /** Other fine tags, by form or lemma. */
  tagByWord: Record<string, string>;
}

/** Masks a word with its neighbours. The patterns see folded words, each followed by a space, and `§` for a masked one. */
export interface MaskRule {
  /** The words at which the rule is tried; `#` stands for any with a digit. */
  triggers: string[];
  /** Must match up to the trigger. What it consumes is masked; a lookbehind is context only. */
  before?: string;
  /** Must match from the trigger on, and is masked. By default the trigger alone. */
  match?: string;
}

/** Everything about a language that is written rather than learned. Words are folded unless it says otherwise. */
export interface LanguageRules {
  abbreviations: string[];
  /** Prefixes that stay with their word across a hyphen. */
  prefixes: string[];
  /** Whether an apostrophe ends a word (`l'`), starts one (`'s`) or lies inside it. */
  apostrophe: 'ends' | 'starts' | 'inside';
  /** For each letter, the accented letters that a hurried typist writes it for. */
  accents: Record<string, string>;
  /** A pattern for the pronouns that can be joined to the end of a verb. */
  clitics?: string;
  /** Lemmas, with their accents. */
  stopWords: string[];
  masking: {
    rules: MaskRule[];
    /** Words after which a name is likely. */
    nameCues: string[];
    streets: string[];
    /** Words that end a name when capitalised, as in `Oak Street`. */
    nameEnds: string[];
    particles: string[];
    articles: string[];
    /** Words whose form depends on the name after them (`al`, `ad`), and their plain form. */
    plainBeforeName: Record<string, string>;
    /** A pattern for unknown words that are ordinary all the same. */
    ordinaryEnding: string;
  };
  gender: {
    /** Words or pairs of words that tell the speaker's sex, and what is read in their place. */
    words: Record<string, string>;
    /** The same, for words that were tagged as pronouns. */
    pronouns: Record<string, string>;
    /** Feminine endings, and the masculine ones to try. */
    endings: [string, string][];
  };
  assertion: {
    fillers: string[];
    /** A pattern for whole sentences that only manage the talk, without their fillers and punctuation. */
    formulas: string;
    /** Words that answer by themselves, and turn a statement into a tag question. */
    answers: string[];
  };
}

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
