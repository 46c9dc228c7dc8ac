import { inAnyLanguage } from '../../method/languages/register.js';
import type { Grounds } from '../../records/vocabulary.js';
import { plainName } from './headings.js';

const KINDS = (['confession', 'judgment', 'expert-review', 'evidence'] as const).map(
  (kind) => [kind, new RegExp(String.raw`\b${inAnyLanguage(({ grounds }) => grounds[kind])}`)] as const,
);
// Before a number, "no" is "nº".
const NEGATION = new RegExp(String.raw`\b${inAnyLanguage(({ grounds }) => grounds.negation)}\b(?! \d)`);

/** The kind of grounds that a cell names. A clause that denies something, as "sin confesión" does, names none. */
export function groundsOf(cell: string): Grounds {
  const stated = cell
    .split(/[,;.]\s/)
    .map(plainName)
    .filter((clause) => !NEGATION.test(clause));
  return KINDS.find(([, pattern]) => stated.some((clause) => pattern.test(clause)))?.[0] ?? 'other';
}
