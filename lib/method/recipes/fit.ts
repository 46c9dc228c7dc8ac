import { VeripolError } from '../../errors.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { logisticLoss, sum } from '../solvers/numbers.js';
import { crossPredict, innerFolds } from './common/partition.js';
import type { Fitted } from './common/recipe.js';
import {
  hasBothClasses,
  predictBaseRate,
  rowsAt,
  subsetOf,
  type Training,
  type TrainingSettings,
  trainingOn,
} from './common/training.js';
import { type Predictor, type RecipeName, recipeNamed } from './index.js';

function fitRecipe(recipe: RecipeName, training: Training): Fitted<Predictor> {
  if (hasBothClasses(training)) return recipeNamed(recipe).fit(training);
  return {
    predict: (rows) => predictBaseRate(training, rows),
    toPredictor() {
      throw new VeripolError('A model needs training rows of both classes.');
    },
  };
}

export interface Choice {
  recipe: RecipeName;
  fitted: Fitted<Predictor>;
  /** Each training row's log-odds from a fit of the whole recipe that did not see it. */
  heldOut(): Float64Array;
}

function candidate(recipe: RecipeName, training: Training): Choice {
  const { rows } = training;
  const fitted = fitRecipe(recipe, training);
  let scores = fitted.heldOut;
  const heldOut = (): Float64Array => {
    scores ??= crossPredict(innerFolds(training), rows.length, (fold) =>
      fitRecipe(recipe, subsetOf(training, fold.fitted)).predict(rowsAt(rows, fold.heldOut)),
    );
    return scores;
  };
  return { recipe, fitted, heldOut };
}

/** Fits each recipe to `rows`, which must ascend, and keeps the one with the least log loss on inner folds. */
export function fitBest(
  recipes: readonly RecipeName[],
  corpus: PreparedCorpus,
  rows: Int32Array,
  settings: TrainingSettings,
): Choice {
  const training = trainingOn(corpus, rows, settings);
  const candidates = [...new Set(recipes)].sort().map((recipe) => candidate(recipe, training));
  if (candidates.length === 1) return candidates[0];
  const { labels } = training;
  const losses = candidates.map((each) => sum(each.heldOut().map((logOdds, i) => logisticLoss(logOdds, labels[i]))));
  return candidates[losses.indexOf(Math.min(...losses))];
}
