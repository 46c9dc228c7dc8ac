import { combine, hashText } from './hash-index.js';
import type { Piece, WordType } from './vocabulary.js';

export const CONTEXT_FEATURES = 20;

/** Stands for the words beyond a sentence's ends. */
const EDGE = { formHash: 1, endingHash: 1, shapeHash: 1, kindsHash: 1, ambiguityHash: 1 };

/** The features of a word by itself. */
export function ownFeatures({ form, shape, entry, listing, formHash }: WordType): number[] {
  const kinds = entry?.kinds ?? '';
  const names = [
    'bias',
    `shape ${shape} ${listing?.kind ?? ''}`,
    `kinds ${kinds}`,
    `kinds shape ${kinds} ${shape}`,
    `kinds ending ${kinds} ${form.slice(-2)}`,
    `seen ${entry?.seen ?? ''} ${shape}`,
    ...[...kinds].map((kind) => `kind ${kind}`),
    `start ${form.slice(0, 3)}`,
    ...[1, 2, 3, 4, 5].filter((length) => length < form.length).map((length) => `ending ${form.slice(-length)}`),
  ];
  return [formHash, ...names.map(hashText)];
}

/** Writes the features of a word's surroundings into `into`. `classes` holds the choices made for the words before it. */
export function contextFeatures(sentence: Piece[], classes: Uint8Array, at: number, into: Int32Array): void {
  const word = sentence[at].type;
  const previous = at > 0 ? sentence[at - 1].type : EDGE;
  const next = at + 1 < sentence.length ? sentence[at + 1].type : EDGE;
  const afterNext = at + 2 < sentence.length ? sentence[at + 2].type : EDGE;
  const lastClass = at > 0 ? classes[at - 1] : 255;
  const classBefore = at > 1 ? classes[at - 2] : 255;
  into[0] = combine(lastClass, 1);
  into[1] = combine(lastClass * 256 + classBefore, 2);
  into[2] = combine(previous.formHash, 3);
  into[3] = combine(next.formHash, 4);
  into[4] = combine(next.ambiguityHash, 5);
  into[5] = combine(next.endingHash, 6);
  into[6] = combine(previous.endingHash, 7);
  into[7] = combine(at > 1 ? sentence[at - 2].type.formHash : 1, 8);
  into[8] = combine(afterNext.formHash, 9);
  into[9] = pair(10, word.formHash, lastClass);
  into[10] = pair(11, word.formHash, next.ambiguityHash);
  into[11] = pair(12, word.formHash, next.formHash);
  into[12] = pair(13, word.formHash, previous.formHash);
  into[13] = pair(14, word.kindsHash, lastClass);
  into[14] = pair(15, word.ambiguityHash, next.ambiguityHash);
  into[15] = pair(16, next.ambiguityHash, afterNext.ambiguityHash);
  into[16] = pair(17, combine(previous.shapeHash, word.shapeHash), next.shapeHash);
  into[17] = pair(18, word.ambiguityHash, lastClass);
  into[18] = pair(19, word.endingHash, lastClass);
  into[19] = pair(20, word.kindsHash, next.kindsHash);
}

function pair(template: number, first: number, second: number): number {
  return combine(combine(first, template), second);
}
