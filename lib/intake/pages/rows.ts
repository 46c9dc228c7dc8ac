import type { Row, Word } from './types.js';

/** In multiples of the font size: a gap that may separate two cells, and one that always does. */
const MIN_CELL_GAP = 0.85;
const SURE_CELL_GAP = 3;

/** Groups words by their baselines, from the top down. A superscript stays with its line. */
export function toRows(words: Word[]): Row[] {
  const rows: Row[] = [];
  for (const word of words.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (!row || word.baseline - row.baseline > 0.6 * Math.min(row.size, word.size) + 0.05 * word.size) {
      rows.push({ words: [word], baseline: word.baseline, size: word.size });
      continue;
    }
    row.words.push(word);
    if (word.size > 1.15 * row.size) Object.assign(row, { baseline: word.baseline, size: word.size });
  }
  for (const row of rows) row.words.sort((a, b) => a.left - b.left || a.order - b.order);
  return rows;
}

/** A row's words, with a tab between cells. The stretched spaces of a justified line are all alike, and stay spaces. */
export function rowText({ words, size }: Row): string {
  const gaps = words.slice(1).map((word, index) => (word.left - words[index].right) / size);
  const space = gaps.length > 2 ? gaps.toSorted((a, b) => a - b)[gaps.length >> 2] : 0;
  const cellGap = Math.min(SURE_CELL_GAP, Math.max(MIN_CELL_GAP, 2.2 * space));
  return words.map(({ text }, index) => (index === 0 ? '' : gaps[index - 1] > cellGap ? '\t' : ' ') + text).join('');
}
