import type { Lexeme, Passage, PlacedLexeme } from './passage.js';

/** A way to read a passage as a string of symbols. `skeleton` keeps stop words and has tags for the rest. */
export type Channel = 'form' | 'lemma' | 'tag' | 'skeleton' | 'question';

/** A word's symbol, or the empty string where no term may be made from it or across it. */
export function symbolOf(channel: Channel, word: Lexeme): string {
  if (channel === 'skeleton') return word.stop || word.punctuation ? word.form : word.tag;
  return word[channel === 'question' ? 'form' : channel];
}

export const wordsOf = (channel: Channel, passage: Passage): PlacedLexeme[] =>
  channel === 'question' ? passage.question : passage.words;

/** Calls `visit` with each n-gram of up to `order` symbols, its first word's index and its length. */
export function forEachTerm(
  passage: Passage,
  channel: Channel,
  order: number,
  visit: (term: string, first: number, length: number) => void,
): void {
  const symbols = wordsOf(channel, passage).map((word) => symbolOf(channel, word));
  for (let first = 0; first < symbols.length; first++) {
    let term = '';
    for (let length = 1; length <= order && symbols[first + length - 1]; length++) {
      term = length === 1 ? symbols[first] : `${term} ${symbols[first + length - 1]}`;
      visit(term, first, length);
    }
  }
}

const MIN_FRAGMENT_LENGTH = 2;
const MAX_FRAGMENT_LENGTH = 5;
/** Longer strings are links or codes, and would fill the vocabulary with noise. */
const MAX_WORD_LENGTH = 30;

/** The character n-grams of a word, with a space at each edge. */
export function fragmentsOf(form: string): string[] {
  const padded = ` ${form.slice(0, MAX_WORD_LENGTH)} `;
  const fragments: string[] = [];
  for (let start = 0; start < padded.length; start++) {
    const longest = Math.min(MAX_FRAGMENT_LENGTH, padded.length - start);
    for (let size = MIN_FRAGMENT_LENGTH; size <= longest; size++) fragments.push(padded.slice(start, start + size));
  }
  return fragments;
}

/** Sublinear term frequency. */
export const damped = (count: number): number => 1 + Math.log(count);

/** Normalising rows to unit length removes the text's length, so it is a feature of its own. */
export const logLength = (tokens: number): number => Math.log1p(tokens);
