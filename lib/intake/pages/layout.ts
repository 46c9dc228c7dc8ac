import { furnitureOf } from './furniture.js';
import { readingOrder } from './reading-order.js';
import { rowText, toRows } from './rows.js';
import type { Flow, Page, Row } from './types.js';

/** Lines this much further apart than the page's usual ones are in different paragraphs. */
const PARAGRAPH_GAP = 1.35;

/** The pages' text in reading order, without headers, footers and page numbers. */
export function layOut(pages: Page[]): Flow {
  const lines = pages.map(({ words }) =>
    toRows(words).map((row) => ({
      row,
      text: rowText(row),
      top: row.baseline,
      size: row.size,
      isArtifact: row.words.every(({ isArtifact }) => isArtifact),
    })),
  );
  const furniture = furnitureOf(lines);
  const pieces = pages.flatMap(({ gaps }, index) => {
    const body = lines[index].filter((line) => !furniture.has(line));
    return pagePieces(readingOrder(body.map(({ row }) => row)), gaps);
  });
  const header = lines
    .find((page) => page.length > 0)
    ?.filter((line) => furniture.has(line) && line.top < 0.5)
    .map(({ text }) => text);
  return { pieces, header: header?.join('\n') };
}

function pagePieces(rows: Row[], gaps: Page['gaps']): Flow['pieces'] {
  const steps = rows.map((row, at) => (at > 0 ? (row.baseline - rows[at - 1].baseline) / row.size : 0));
  const downward = steps.filter((step) => step > 0.9).sort((a, b) => a - b);
  // Beyond double spacing, every line stands alone.
  const usual = Math.min(2.5, downward[downward.length >> 2] ?? 0);
  const waiting = gaps.toSorted((a, b) => a.top - b.top);
  const pieces: Flow['pieces'] = [];
  for (const [at, row] of rows.entries()) {
    while (waiting[0]?.top < row.baseline) pieces.push(...waiting.splice(0, 1));
    pieces.push(`${steps[at] > Math.max(0.9, PARAGRAPH_GAP * usual) ? '\n' : ''}${rowText(row)}\n`);
  }
  return [...pieces, ...waiting];
}
