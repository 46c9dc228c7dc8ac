import type { Piece } from './vocabulary.js';

/** Why a word is hidden from the features. All but `unread` become the placeholder; an unread word leaves nothing. */
export const MARK = { none: 0, name: 1, trait: 2, person: 3, unread: 4 };

/** A text's tokens, and a `MARK` for each. */
export interface Marked {
  pieces: Piece[];
  marks: Uint8Array;
}

/** The tokens from `first` up to, but not including, `end`. */
export interface Range {
  first: number;
  end: number;
}
