import type { Row, Word } from './types.js';

/** The words of each row to the left of a gutter, and those to its right. */
export function sidesOf(rows: Row[], x: number): Word[][][] {
  return [true, false].map((isLeft) => rows.map(({ words }) => words.filter(({ left }) => left < x === isLeft)));
}

/** For each line of one side, whether it is prose that ran out of room and goes on in the next. */
function wraps(lines: Word[][]): boolean[] {
  const filled = lines.filter((line) => line.length > 0);
  const left = Math.min(...filled.map((line) => line[0].left));
  const right = Math.max(...filled.map((line) => line[line.length - 1].right));
  return lines.map((line, index) => {
    const [last, next] = [line.at(-1), lines[index + 1]?.[0] ?? lines[index + 2]?.[0]];
    if (!last || !next || line.length < 4 || last.text.endsWith(':')) return false;
    const isFull = last.right + (next.right - next.left) > left + 0.85 * (right - left);
    return isFull && (line.length > 6 || /^\p{Ll}/u.test(next.text));
  });
}

/** Whether most of a side's lines wrap. */
function isProse(lines: Word[][], wrapping: boolean[]): boolean {
  return wrapping.filter(Boolean).length >= Math.max(2, lines.filter((line) => line.length > 0).length / 2);
}

/** For each row, whether all above it was drawn before it and all below. */
function drawnApart(rows: Row[]): boolean[] {
  const orders = rows.map(({ words }) => words.map(({ order }) => order));
  const [earliest, latest] = [orders.map((each) => Math.min(...each)), orders.map((each) => Math.max(...each))];
  return rows.map((_, at) => Math.max(...latest.slice(0, at)) < Math.min(...earliest.slice(at)));
}

/** Cuts the rows that share a gutter into the rows of their table. Two columns of prose are one such row. */
export function tableRows(rows: Row[], x: number): Row[][] {
  const [left, right] = sidesOf(rows, x);
  const [leftWraps, rightWraps] = [wraps(left), wraps(right)];
  const [isLeftProse, isRightProse] = [isProse(left, leftWraps), isProse(right, rightWraps)];
  const isApart = drawnApart(rows);
  // Columns can be drawn across, a line of each in turn.
  const isDrawnAcross = isApart.filter(Boolean).length > 0.7 * rows.length;
  const areLineNumbers = left.flat().every(({ text }) => /^\d+$/.test(text));

  function startsRow(at: number): boolean {
    if (isLeftProse && isRightProse) return isApart[at] && !isDrawnAcross;
    if (isApart[at] || areLineNumbers) return true;
    // A form's labels can all be drawn first, and their values later.
    const labelAbove = left.slice(0, at).flat().at(-1);
    if (isLeftProse || !labelAbove || left[at].length === 0) return false;
    const continues = leftWraps[at - 1] || rightWraps[at - 1];
    return labelAbove.text.endsWith(':') || !(isRightProse || continues || /^\p{Ll}/u.test(left[at][0].text));
  }

  const starts = [...rows.keys()].filter((at) => at === 0 || startsRow(at));
  return starts.map((start, index) => rows.slice(start, starts[index + 1]));
}
