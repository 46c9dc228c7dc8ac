import type { Piece, WordType } from './vocabulary.js';

const CLOSERS = new Set([')', ']', '»']);

function endsSentence({ shape, form }: WordType): boolean {
  return shape === 'mark' && (form[0] === '.' || form[0] === '!' || form[0] === '?');
}

/**
 * Splits at full stops, question and exclamation marks, and never at a line break. A capital need not follow, since
 * people type in lower case too; only after an ellipsis does a lower-case word go on with the sentence.
 */
export function splitSentences(pieces: Piece[]): Piece[][] {
  const sentences: Piece[][] = [];
  let first = 0;
  for (let at = 0; at < pieces.length; at++) {
    const { type } = pieces[at];
    if (!endsSentence(type)) continue;
    while (at + 1 < pieces.length && closes(pieces[at + 1], pieces[at])) at++;
    const next = pieces[at + 1]?.type;
    if (next?.form === ',' || (type.form.startsWith('..') && next?.shape === 'lower')) continue;
    sentences.push(pieces.slice(first, at + 1));
    first = at + 1;
  }
  if (first < pieces.length) sentences.push(pieces.slice(first));
  return sentences;
}

function closes({ type, start }: Piece, previous: Piece): boolean {
  // A straight quote after a space opens the next sentence; a dash right after the stop is a clerk's habit.
  const isAttached = start === previous.end && (type.form === '"' || type.form === "'" || type.form[0] === '-');
  return isAttached || CLOSERS.has(type.form) || endsSentence(type);
}
