import { logisticLoss, pick, sum } from '../solvers/numbers.js';
import { fitDecour } from './decour.js';
import { fitNgram } from './ngram.js';
import { crossPredict, innerFolds, rowsAt } from './partition.js';
import { baseRateFit, type Fitted, hasBothClasses, type Recipe, type Training } from './recipe.js';
import type { RecipeName } from './recipe-names.js';
import { fitVeripol } from './veripol.js';

const RECIPE_FITS: Record<RecipeName, Recipe> = { ngram: fitNgram, veripol: fitVeripol, decour: fitDecour };

const fitRecipe = (recipe: RecipeName, training: Training): Fitted =>
  hasBothClasses(training) ? RECIPE_FITS[recipe](training) : baseRateFit(training);

export interface Choice {
  recipe: RecipeName;
  fitted: Fitted;
  /** Each training row's log-odds from a fit of the whole recipe that did not see it. */
  heldOut(): Float64Array;
}

function candidate(recipe: RecipeName, training: Training): Choice {
  const { rows } = training;
  const fitted = fitRecipe(recipe, training);
  let scores = fitted.heldOut;
  const heldOut = (): Float64Array => {
    scores ??= crossPredict(innerFolds(training), rows.length, (fold) =>
      fitRecipe(recipe, { ...training, rows: rowsAt(rows, fold.fitted) }).predict(rowsAt(rows, fold.heldOut)),
    );
    return scores;
  };
  return { recipe, fitted, heldOut };
}

/** Fits each recipe to the training rows and keeps the one with the least log loss on inner folds. */
export function fitBest(recipes: readonly RecipeName[], training: Training): Choice {
  const candidates = [...new Set(recipes)].sort().map((recipe) => candidate(recipe, training));
  if (candidates.length === 1) return candidates[0];
  const labels = pick(training.corpus.labels, training.rows);
  const losses = candidates.map((each) => sum(each.heldOut().map((logOdds, i) => logisticLoss(logOdds, labels[i]))));
  return candidates[losses.indexOf(Math.min(...losses))];
}
