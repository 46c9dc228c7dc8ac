// What the gate is told about a candidate, from the results of its folds. No I/O.

import type { Evaluation } from '../../method/evaluate/evaluation.js';
import { poolAllRows, poolFolds } from '../../method/evaluate/held-out.js';
import type { EvaluationOptions } from '../../method/evaluate/options.js';
import { ratedRows } from '../../method/evaluate/priorities.js';
import type { FoldResult } from '../../method/evaluate/run-folds.js';
import { summarise } from '../../method/evaluate/summarise.js';
import { compareGaps } from '../../method/fairness/wider-gap.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';
import { rowCounts } from '../../method/recipes/enough-rows.js';
import { liveFlags } from './fairness-checks.js';
import type { Evidence } from './gate.js';
import { compareAucs, compareWithLive } from './live-comparison.js';
import type { LiveView } from './live-view.js';

export type Findings = Omit<Evidence, 'promotion' | 'liveRecipe'> & { evaluation: Evaluation };

/** `liveRecipe` is empty unless the live model's recipe was refitted on the same folds. */
export interface FoldResults {
  candidate: FoldResult[];
  liveRecipe: FoldResult[];
}

export function findingsOf(
  corpus: PreparedCorpus,
  options: EvaluationOptions,
  { candidate, liveRecipe }: FoldResults,
  live: LiveView | undefined,
): Findings {
  const evaluation = summarise(corpus, options, candidate);
  const byGroup =
    live && options.attributes?.length && liveFlags(corpus, options, ratedRows(corpus, options, candidate), live);
  return {
    unit: corpus.unit,
    counts: rowCounts(corpus),
    evaluation,
    gaps: byGroup ? compareGaps(evaluation.errorRates, byGroup) : undefined,
    againstLiveRecipe:
      liveRecipe.length > 0
        ? compareAucs(poolFolds(corpus, options, candidate), poolFolds(corpus, options, liveRecipe).scores)
        : undefined,
    ...(live && compareWithLive(corpus, poolAllRows(corpus, options, candidate), live)),
  };
}
