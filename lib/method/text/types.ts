import type { Span } from '../forms/span.js';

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
  /** The collection's own form text, as training found it. */
  formText?: FormPassage[];
}

export interface Reading {
  /** The parts of the text that were read. */
  spans: Span[];
  /** What was left unread within them, because it is about a person and not about the event. */
  personal: Span[];
  words: Word[];
}

/** A passage that an office adds to its reports. */
export interface FormPassage {
  /** How many of the training cases have it. */
  cases: number;
  /** In ascending order, which says nothing about the order of the words. */
  hashes: number[];
}
