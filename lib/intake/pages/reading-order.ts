// A PDF has no columns or cells, only words at places. Both show as a gutter: a strip of white down several rows.
import { rowText, toRows } from './rows.js';
import { sidesOf, tableRows } from './table-rows.js';
import type { Row } from './types.js';

/** In multiples of the font size. With a narrower gutter, the spaces of a few lines could line up by chance. */
const MIN_GUTTER = 0.75;
/** Enough between words that were not drawn one after the other, as in the cells of a tight table. */
const MIN_BORDER = 0.15;
const MAX_DEPTH = 12;

type Strip = [left: number, right: number];

/** The rows from `start` up to `end`, all of which leave `x` white. */
interface Band {
  start: number;
  end: number;
  x: number;
}

/** Rows as a person reads them: a column, or a cell of several lines, to its end before the one beside it. */
export function readingOrder(rows: Row[], depth = 0): Row[] {
  const ordered: Row[] = [];
  let done = 0;
  for (let at = 0; at < rows.length && depth < MAX_DEPTH; at++) {
    const band = longestBand(rows, at, done);
    if (!band) continue;
    ordered.push(...rows.slice(done, band.start));
    for (const part of tableRows(rows.slice(band.start, band.end), band.x)) {
      ordered.push(...(part.length === 1 ? part : sideBySide(part, band.x, depth)));
    }
    done = band.end;
    at = done - 1;
  }
  return [...ordered, ...rows.slice(done)];
}

/** The widest part of a strip that a row leaves white, if it is wide enough for a gutter. */
function narrowed([left, right]: Strip, { words, size }: Row): Strip | undefined {
  let [widest, from]: [Strip, number] = [[0, 0], left];
  for (const word of [...words, { left: right, right }]) {
    const to = Math.min(right, word.left);
    if (to - from > widest[1] - widest[0]) widest = [from, to];
    from = Math.max(from, word.right);
  }
  const after = words.findIndex((word) => word.left >= widest[1]);
  const isSpace = after > 0 && words[after].order === words[after - 1].order + 1;
  return widest[1] - widest[0] >= (isSpace ? MIN_GUTTER : MIN_BORDER) * size ? widest : undefined;
}

/** Follows each wide gap of a row up and down. The next row counts too if it starts beside this one, half a line lower. */
function longestBand(rows: Row[], at: number, first: number): Band | undefined {
  const { baseline, size } = rows[at];
  const beside = rows[at + 1]?.baseline - baseline < size ? rows[at + 1].words : [];
  const words = [...rows[at].words, ...beside].sort((a, b) => a.left - b.left);
  let longest: Band | undefined;
  for (let index = 1; index < words.length; index++) {
    let strip = narrowed([words[index - 1].right, words[index].left], rows[at]);
    if (!strip) continue;
    const follow = (row: Row | undefined): boolean => {
      const rest = row && strip && narrowed(strip, row);
      strip = rest ?? strip;
      return rest !== undefined;
    };
    let [start, end] = [at, at + 1];
    while (follow(rows[end])) end++;
    while (start > first && follow(rows[start - 1])) start--;
    if (end - start > (longest ? longest.end - longest.start : 1)) longest = { start, end, x: strip[0] };
  }
  return longest;
}

/** The left side and then the right. A label of one line stays on the first line of its value. */
function sideBySide(rows: Row[], x: number, depth: number): Row[] {
  const [left, right] = sidesOf(rows, x).map((lines) => readingOrder(toRows(lines.flat()), depth + 1));
  if (left.length !== 1 || right.length === 0) return [...left, ...right];
  const label = { ...left[0].words[0], text: rowText(left[0]), right: left[0].words[0].left };
  return [{ ...right[0], words: [label, ...right[0].words] }, ...right.slice(1)];
}
