export const LANGUAGES = ['es', 'it', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** UTF-16 offsets into the original text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Token extends Span {
  text: string;
  lemma: string;
  upos: string;
  /** The language's fine tag. */
  tag: string;
  /** The sentence's index, from 0. */
  sentence: number;
}

/** A token as features may see it: normalised, lower-cased, gender endings folded, identities masked. */
export interface Word extends Omit<Token, 'text'> {
  form: string;
  /** A placeholder for a span that says who or where someone is. No word or character feature is made from it. */
  masked: boolean;
}

/** Every setting that shapes the text. A model stores them, so training and scoring read alike. */
export interface TextSettings {
  maskTerms: string[];
  startMarkers: string[];
  endMarkers: string[];
}

export interface Reading {
  /** The part of the text that was read. */
  statement: Span;
  words: Word[];
}
