// Evaluates again on the same folds with something changed, to compare.
import { aucInterval } from '../../method/evaluate/bootstrap.js';
import { deLongTest } from '../../method/evaluate/delong.js';
import type { LearnerComparison, LearningPoint, RecipeComparison } from '../../method/evaluate/evaluation.js';
import { planFolds } from '../../method/evaluate/folds.js';
import type { HeldOut } from '../../method/evaluate/held-out.js';
import type { EvaluationOptions } from '../../method/evaluate/options.js';
import { performanceOf } from '../../method/evaluate/summarise.js';
import { isUnlabelled, type PreparedCorpus } from '../../method/features/corpus.js';
import type { LearnerName } from '../../method/learners/names.js';
import { ROWS_TO_TRAIN } from '../../method/recipes/enough-rows.js';
import { mean } from '../../method/solvers/numbers.js';

export interface Baseline {
  corpus: PreparedCorpus;
  options: EvaluationOptions;
  heldOut: HeldOut;
  heldOutWith(change: Partial<EvaluationOptions>): Promise<HeldOut>;
}

export async function compareLearners(
  { heldOut, heldOutWith }: Baseline,
  rivals: LearnerName[],
): Promise<LearnerComparison[]> {
  const comparisons: LearnerComparison[] = [];
  for (const learner of rivals) {
    const other = await heldOutWith({ learner });
    comparisons.push({
      learner,
      ...performanceOf(other),
      deLong: deLongTest(heldOut.labels, heldOut.scores, other.scores),
    });
  }
  return comparisons;
}

export async function compareRecipes({ options, heldOutWith }: Baseline): Promise<RecipeComparison[]> {
  const results: HeldOut[] = [];
  for (const recipe of options.recipes) results.push(await heldOutWith({ recipes: [recipe] }));
  return results.map((result, i) => ({
    recipe: options.recipes[i],
    ...performanceOf(result),
    ...(i > 0 && { deLong: deLongTest(result.labels, results[0].scores, result.scores) }),
  }));
}

const TRAINING_SHARES = [1 / 16, 1 / 8, 1 / 4, 1 / 2, 1];

/** The same rows are tested at every point. */
export async function learningCurve({ corpus, options, heldOut, heldOutWith }: Baseline): Promise<LearningPoint[]> {
  const { count, trainingRows } = planFolds(corpus, options);
  const labelledIn = (_: unknown, fold: number): number =>
    trainingRows(fold).filter((row) => !isUnlabelled(corpus, row)).length;
  const all = mean(Array.from({ length: count }, labelledIn));
  const points: LearningPoint[] = [];
  for (const trainingShare of TRAINING_SHARES.filter((share) => share === 1 || share * all >= 2 * ROWS_TO_TRAIN)) {
    const result = trainingShare === 1 ? heldOut : await heldOutWith({ trainingShare });
    points.push({
      rows: Math.round(trainingShare * all),
      auc: performanceOf(result).auc,
      aucInterval: aucInterval(result.labels, result.groups, result.scores, options.seed),
    });
  }
  return points;
}
