import { lineCount, type Sparse } from '../features/sparse.js';
import type { Random } from '../solvers/random.js';

/** A leaf is just its predicted value. */
export type Tree = number | { column: number; threshold: number; below: Tree; above: Tree };

/** The non-zero cells of a table, by column and then from the greatest value down. */
export interface Cells {
  columns: Int32Array;
  rows: Int32Array;
  values: Float64Array;
  columnCount: number;
}

/** randomForest's `nodesize` for regression: a node this small is not split. */
const LEAF_SIZE = 5;

export function sortedCells(table: Sparse): Cells {
  const { offsets, ids, values } = table;
  const order = new Int32Array(offsets[lineCount(table)]).map((_, k) => k);
  const columns = new Int32Array(order.length);
  for (let j = 0; j < lineCount(table); j++) {
    order.subarray(offsets[j], offsets[j + 1]).sort((a, b) => values[b] - values[a]);
    columns.fill(j, offsets[j], offsets[j + 1]);
  }
  return {
    columns,
    rows: order.map((k) => ids[k]),
    values: Float64Array.from(order, (k) => values[k]),
    columnCount: lineCount(table),
  };
}

/** A node's number of rows, how many of them are false, and the range of its cells in the tree's list. */
interface Node {
  size: number;
  deceptive: number;
  cells: Int32Array;
}

/** The cells from `first` to `last` in the node's list are those above the threshold. */
interface Split {
  first: number;
  last: number;
  threshold: number;
  size: number;
  deceptive: number;
}

function bestSplit(
  node: Node,
  table: Cells,
  tried: Uint8Array,
  draws: Int32Array,
  labels: Uint8Array,
): Split | undefined {
  const { columns, rows, values } = table;
  const { cells } = node;
  let best: Split | undefined;
  let bestFit = node.deceptive ** 2 / node.size + 1e-9;
  for (let k = 0; k < cells.length; ) {
    const first = k;
    const column = columns[cells[k]];
    if (!tried[column]) while (k < cells.length && columns[cells[k]] === column) k++;
    for (let size = 0, deceptive = 0; k < cells.length && columns[cells[k]] === column; k++) {
      size += draws[rows[cells[k]]];
      deceptive += draws[rows[cells[k]]] * labels[rows[cells[k]]];
      const next = k + 1 < cells.length && columns[cells[k + 1]] === column ? values[cells[k + 1]] : 0;
      if (next === values[cells[k]] || size === node.size) continue;
      const fit = (deceptive * deceptive) / size + (node.deceptive - deceptive) ** 2 / (node.size - size);
      if (fit <= bestFit) continue;
      bestFit = fit;
      best = { first, last: k, threshold: (next + values[cells[k]]) / 2, size, deceptive };
    }
  }
  return best;
}

/** Moves the cells of the rows above the split to the end of the list, in order, and returns where they start. */
function partition(
  cells: Int32Array,
  { first, last }: Split,
  rows: Int32Array,
  isAbove: Uint8Array,
  spare: Int32Array,
): number {
  for (let k = first; k <= last; k++) isAbove[rows[cells[k]]] = 1;
  let [below, above] = [0, 0];
  for (let k = 0; k < cells.length; k++) {
    const cell = cells[k];
    const side = isAbove[rows[cell]];
    cells[below] = cell;
    spare[above] = cell;
    below += 1 - side;
    above += side;
  }
  for (let k = 0; k < above; k++) isAbove[rows[spare[k]]] = 0;
  cells.set(spare.subarray(0, above), below);
  return below;
}

/** A regression tree on a bootstrap sample, which tries a third of the columns at each split. */
export function growTree(table: Cells, labels: Uint8Array, random: Random): Tree {
  const draws = new Int32Array(labels.length);
  for (let i = 0; i < labels.length; i++) draws[Math.floor(random() * labels.length)]++;
  const spare = new Int32Array(table.rows.length + 1);
  let drawn = 0;
  for (let k = 0; k < table.rows.length; k++) if (draws[table.rows[k]] > 0) spare[drawn++] = k;
  const [tried, isAbove] = [new Uint8Array(table.columnCount), new Uint8Array(labels.length)];
  const tries = Math.min(table.columnCount, Math.max(1, Math.floor(table.columnCount / 3)));

  function grow(node: Node): Tree {
    const { size, deceptive, cells } = node;
    if (size <= LEAF_SIZE || deceptive === 0 || deceptive === size) return deceptive / size;
    tried.fill(0);
    for (let chosen = 0; chosen < tries; ) {
      const column = Math.floor(random() * tried.length);
      chosen += 1 - tried[column];
      tried[column] = 1;
    }
    const split = bestSplit(node, table, tried, draws, labels);
    if (!split) return deceptive / size;
    const column = table.columns[cells[split.first]];
    const middle = partition(cells, split, table.rows, isAbove, spare);
    return {
      column,
      threshold: split.threshold,
      below: grow({
        size: size - split.size,
        deceptive: deceptive - split.deceptive,
        cells: cells.subarray(0, middle),
      }),
      above: grow({ size: split.size, deceptive: split.deceptive, cells: cells.subarray(middle) }),
    };
  }
  const deceptive = draws.reduce((total, count, row) => total + count * labels[row], 0);
  return grow({ size: labels.length, deceptive, cells: spare.slice(0, drawn) });
}
