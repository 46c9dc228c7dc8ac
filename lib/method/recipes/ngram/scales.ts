import { indices } from '../../features/sparse.js';
import type { TfIdf } from '../../features/tf-idf.js';
import type { InnerFold } from '../common/partition.js';
import { rowsAt } from '../common/training.js';
import type { View } from './views.js';

/** In how many true rows, and in how many false ones, each term appears. */
type Tallies = Int32Array[];

/**
 * The square of each term's scale, for a fit to all the rows or to those of one inner fold. It is the idf's, times the
 * size of the term's naive Bayes log-count ratio where the view asks for that. Each row is counted once for all folds.
 */
export function termScales(
  matrix: TfIdf,
  view: View,
  rows: Int32Array,
  labels: Uint8Array,
  folds: InnerFold[],
): (fold?: InnerFold) => Float64Array {
  const { idf } = matrix;
  const squares = idf.map((value) => value * value);
  if (!view.byRatio) return () => squares;
  const talliesOf = (positions: Int32Array): Tallies =>
    [0, 1].map((label) =>
      matrix.rowsWithEach(
        rowsAt(
          rows,
          positions.filter((i) => labels[i] === label),
        ),
      ),
    );
  const terms = indices(idf.length).filter((term) => idf[term] > 0);
  const heldOut = new Map(folds.map((fold) => [fold, talliesOf(fold.heldOut)]));
  const all = talliesOf(indices(folds.length > 0 ? 0 : rows.length));
  for (const part of heldOut.values())
    for (const label of [0, 1]) for (let i = 0; i < terms.length; i++) all[label][terms[i]] += part[label][terms[i]];
  const none = talliesOf(indices(0));
  const logs = new Float64Array(rows.length + 1).map((_, count) => Math.log(count + 1));

  return (fold) => {
    const [[truthful, deceptive], [lessTrue, lessFalse]] = [all, (fold && heldOut.get(fold)) ?? none];
    let [allTrue, allFalse] = [terms.length, terms.length];
    for (let i = 0; i < terms.length; i++) {
      allTrue += truthful[terms[i]] - lessTrue[terms[i]];
      allFalse += deceptive[terms[i]] - lessFalse[terms[i]];
    }
    const offset = Math.log(allTrue / allFalse);
    const scales = new Float64Array(idf.length);
    for (let i = 0; i < terms.length; i++) {
      const term = terms[i];
      const ratio = logs[deceptive[term] - lessFalse[term]] - logs[truthful[term] - lessTrue[term]] + offset;
      scales[term] = squares[term] * Math.abs(ratio);
    }
    return scales;
  };
}
