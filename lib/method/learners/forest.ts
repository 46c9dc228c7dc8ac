import { addLine, type Sparse, transpose } from '../features/sparse.js';
import { mean } from '../solvers/numbers.js';
import { seededRandom } from '../solvers/random.js';
import { type Learned, regressionLogOdds } from './learner.js';
import { growTree, sortedCells, type Tree } from './tree.js';

const TREES = 500;

function estimate(tree: Tree, row: Float64Array): number {
  let node = tree;
  while (typeof node !== 'number') node = row[node.column] > node.threshold ? node.above : node.below;
  return node;
}

/** A regression forest on the labels, with the defaults of R's randomForest. It predicts log-odds. */
export function fitForest(columns: Sparse, labels: Uint8Array, seed: number): Learned {
  const [cells, random] = [sortedCells(columns), seededRandom(seed)];
  const trees = Array.from({ length: TREES }, () => growTree(cells, labels, random));
  return {
    predict(table) {
      const rows = transpose(table);
      const values = new Float64Array(rows.width);
      return new Float64Array(table.width).map((_, row) => {
        addLine(rows, row, 1, values.fill(0));
        return regressionLogOdds(mean(trees.map((tree) => estimate(tree, values))));
      });
    },
  };
}
