// Counts cases, and not texts: a word that one witness says three times still points to that witness.
import type { EachLine } from './sparse.js';
import type { TextRow, Unit } from './types.js';

/** A rarer term could identify the case that it came from, so no model or card may hold it. */
export const MIN_CASES = 3;

/** A larger group of documents is a station, a hotel or the like, and no single case. */
const MAX_DOCUMENTS_OF_A_CASE = 10;

/** Numbers the cases. A hearing is one, as is a small group of documents. A row with no group is a case of its own. */
export function caseNumbers(rows: TextRow[], unit: Unit): Int32Array {
  const texts = new Map<string | undefined, Set<string>>();
  for (const { group, text } of rows) if (group) texts.set(group, (texts.get(group) ?? new Set<string>()).add(text));
  const isCase = (group?: string): boolean =>
    unit === 'utterance' || (texts.get(group)?.size ?? 0) <= MAX_DOCUMENTS_OF_A_CASE;
  const numbers = new Map<string | number, number>();
  return Int32Array.from(rows, ({ group, caseKey }, row) => {
    const key = (unit === 'utterance' && caseKey) || (isCase(group) && group) || row;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  });
}

/** The position of one document of each case. Which one does not depend on the order of the rows. */
export function oneOfEachCase(rows: TextRow[]): number[] {
  const chosen: number[] = [];
  for (const [row, own] of caseNumbers(rows, 'document').entries()) {
    if (chosen[own] === undefined || rows[row].text < rows[chosen[own]].text) chosen[own] = row;
  }
  return chosen;
}

export interface Spread {
  texts: Int32Array;
  cases: Int32Array;
}

/** In how many of `rows`, and of their cases, each term appears. Copies of a text must be left out of `rows`. */
export function spreadOver(caseOfRow: Int32Array, rows: Int32Array, width: number, eachRow: EachLine): Spread {
  const [texts, cases] = [new Int32Array(width), new Int32Array(width)];
  const lastCase = new Int32Array(width).fill(-1);
  eachRow(
    rows.toSorted((a, b) => caseOfRow[a] - caseOfRow[b]),
    (row, { ids }, from, to) => {
      const own = caseOfRow[row];
      for (let k = from; k < to; k++) {
        const term = ids[k];
        texts[term]++;
        cases[term] += Number(lastCase[term] !== own);
        lastCase[term] = own;
      }
    },
  );
  return { texts, cases };
}
