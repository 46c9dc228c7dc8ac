import type { TextTable } from '../../method/report/fairness-tables.js';

/** The first column is aligned to the left, and the others to the right. */
export function tableLines({ headings, rows }: TextTable): string[] {
  const all = [headings, ...rows];
  const widths = headings.map((_, at) => Math.max(...all.map((cells) => cells[at].length)));
  return all.map((cells) =>
    cells.map((cell, at) => (at === 0 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join('  '),
  );
}
