import { logLength } from '../../features/channels.js';
import { lengthOf } from '../../features/corpus.js';
import { type Block, type TfIdf, tfIdf } from '../../features/tf-idf.js';
import { type DualFit, fitDualLogistic } from '../../solvers/dual-logistic.js';
import { mean, pick } from '../../solvers/numbers.js';
import { applyStack, fitStack } from '../../solvers/stacking.js';
import { crossPredict, type InnerFold, innerFolds } from '../common/partition.js';
import type { Fitted } from '../common/recipe.js';
import { rowsAt, type Training } from '../common/training.js';
import type { NgramPredictor, WeightedBlock } from './predictor.js';
import { termScales } from './scales.js';
import { VIEWS, type View } from './views.js';

/** The weights include the idf, as `TfIdf.apply` expects. */
interface LinearFit extends DualFit {
  weights: Float64Array;
}

function fitLinear(
  matrix: TfIdf,
  { penalty }: View,
  scales: Float64Array,
  rows: Int32Array,
  labels: Uint8Array,
  start?: DualFit,
): LinearFit {
  const weights = new Float64Array(scales.length);
  const weigh = (factors: Float64Array): void => {
    matrix.gather(rows, factors, weights);
    for (let term = 0; term < weights.length; term++) weights[term] *= scales[term];
  };
  const gram = (vector: Float64Array, out: Float64Array): void => {
    weigh(vector);
    matrix.apply(rows, weights, out);
  };
  const fit = fitDualLogistic(gram, labels, penalty, start);
  weigh(fit.factors);
  return { ...fit, weights };
}

function scoresOf(matrix: TfIdf, { weights, intercept }: LinearFit, rows: Int32Array): Float64Array {
  const products = new Float64Array(rows.length);
  matrix.apply(rows, weights, products);
  return products.map((product) => product + intercept);
}

interface FittedView {
  matrix: TfIdf;
  fit: LinearFit;
  heldOut: Float64Array;
}

/** Fits each inner fold from zero, then all the rows with the mean of those fits as a warm start. */
function fitView(matrix: TfIdf, view: View, rows: Int32Array, labels: Uint8Array, folds: InnerFold[]): FittedView {
  const start: DualFit = { factors: new Float64Array(rows.length), intercept: 0 };
  const scalesWithout = termScales(matrix, view, rows, labels, folds);
  const heldOut = crossPredict(folds, rows.length, (fold) => {
    const fit = fitLinear(matrix, view, scalesWithout(fold), rowsAt(rows, fold.fitted), pick(labels, fold.fitted));
    for (const [i, position] of fold.fitted.entries()) start.factors[position] += fit.factors[i] / folds.length;
    start.intercept += fit.intercept / folds.length;
    return scoresOf(matrix, fit, rowsAt(rows, fold.heldOut));
  });
  return { matrix, heldOut, fit: fitLinear(matrix, view, scalesWithout(), rows, labels, start) };
}

const rounded = (value: number): number => Number(value.toPrecision(8));

function weightedBlock(block: Block, matrix: TfIdf, weightOf: (term: number) => number): WeightedBlock {
  const { idf, nameOf } = matrix;
  const kept = [...idf.keys()].filter((term) => idf[term] > 0).map((term) => ({ term, name: nameOf(term) }));
  // Sorted by name: in order of first appearance, the stored terms would reveal the first training text.
  kept.sort((a, b) => (a.name < b.name ? -1 : 1));
  return {
    ...block,
    terms: kept.map(({ name }) => name),
    idf: kept.map(({ term }) => rounded(idf[term])),
    weights: kept.map(({ term }) => rounded(weightOf(term) / idf[term])),
  };
}

/** Several logistic models on n-grams, stacked with the text's length and calibrated on inner folds. */
export function fitNgram(training: Training): Fitted<NgramPredictor> {
  const { corpus, rows, labels } = training;
  const folds = innerFolds(training);
  const views = VIEWS[corpus.unit];
  const models = views.map((view) => fitView(tfIdf(corpus, view.block, rows), view, rows, labels, folds));
  const usual = mean(new Float64Array(rows).map((row) => logLength(lengthOf(corpus, row))));
  const lengthsOf = (some: Int32Array): Float64Array =>
    new Float64Array(some).map((row) => logLength(lengthOf(corpus, row)) - usual);
  const heldOut = [...models.map((model) => model.heldOut), lengthsOf(rows)];
  const stack = fitStack(heldOut, labels, [...views.map((view) => view.share), 0]);
  const { weights, intercept } = stack;
  return {
    heldOut: applyStack(stack, heldOut),
    predict: (others) =>
      applyStack(stack, [...models.map(({ matrix, fit }) => scoresOf(matrix, fit, others)), lengthsOf(others)]),
    toPredictor: () => ({
      kind: 'ngram',
      intercept: models.reduce((total, { fit }, m) => total + weights[m] * fit.intercept, intercept),
      length: { usual, weight: weights[models.length] },
      blocks: models.map(({ matrix, fit }, m) =>
        weightedBlock(views[m].block, matrix, (term) => weights[m] * fit.weights[term]),
      ),
    }),
  };
}
