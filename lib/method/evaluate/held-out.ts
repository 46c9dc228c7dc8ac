import { VeripolError } from '../../errors.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { groupKeys } from '../recipes/common/partition.js';
import { pick, sigmoid } from '../solvers/numbers.js';
import { planFolds } from './folds.js';
import type { EvaluationOptions } from './options.js';
import type { FoldResult } from './run-folds.js';

/** The predictions of all folds, in the order of the prepared corpus. */
export interface HeldOut {
  rows: Int32Array;
  labels: Uint8Array;
  /** What a bootstrap must resample whole. */
  groups: string[];
  logOdds: Float64Array;
  probabilities: Float64Array;
  /** What AUC ranks. */
  scores: Float64Array;
}

/**
 * Leaving out a false row lowers the base rate that predicts it, which biases a pooled AUC low. Rounding lets folds
 * that learned nothing tie, where the noise of the subtraction would follow the label.
 */
const aboveBaseRate = (logOdds: number, { priorLogOdds }: FoldResult): number =>
  Math.round((logOdds - priorLogOdds) * 1e9) / 1e9;

/** Throws if a fold is missing. A fold that was run twice counts once. */
export function poolFolds(corpus: PreparedCorpus, options: EvaluationOptions, results: FoldResult[]): HeldOut {
  const { count } = planFolds(corpus, options);
  const byFold = new Map(results.map((result) => [result.fold, result]));
  const predictions = Array.from({ length: count }, (_, fold) => {
    const result = byFold.get(fold);
    if (!result) throw new VeripolError(`Expected the results of ${count} folds, but fold ${fold} is missing.`);
    return result.rows.map((row, i) => {
      const logOdds = result.logOdds[i];
      return { row, logOdds, score: options.folds.kind === 'loo' ? aboveBaseRate(logOdds, result) : logOdds };
    });
  })
    .flat()
    .sort((a, b) => a.row - b.row);
  const rows = Int32Array.from(predictions, ({ row }) => row);
  const keys = groupKeys(corpus, options.ignoreGroups);
  const logOdds = Float64Array.from(predictions, (each) => each.logOdds);
  return {
    rows,
    labels: pick(corpus.labels, rows),
    groups: predictions.map(({ row }) => keys[row]),
    logOdds,
    probabilities: logOdds.map(sigmoid),
    scores: Float64Array.from(predictions, ({ score }) => score),
  };
}
