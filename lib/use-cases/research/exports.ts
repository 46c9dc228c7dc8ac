// What a researcher takes elsewhere: a corpus's features, and a model's weights.
import { InputError } from '../../errors.js';
import { DEFAULT_SEED } from '../../method/evaluate/options.js';
import { indices, lineCount, type Sparse } from '../../method/features/sparse.js';
import type { CorpusRow } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import { type Coefficient, type FeatureTable, INTERCEPT } from '../../method/recipes/common/recipe.js';
import { trainingOn } from '../../method/recipes/common/training.js';
import { DEFAULT_RECIPE, recipeNamed } from '../../method/recipes/index.js';
import { prepare, selectRows } from './prepare.js';
import type { TrainOptions } from './train.js';

export interface FeatureMatrix extends FeatureTable {
  /** In the order of the corpus, without the documents that are labelled uncertain. */
  rows: CorpusRow[];
}

export function featureMatrix(allRows: CorpusRow[], options: TrainOptions): FeatureMatrix {
  const { recipes: [recipe, ...others] = [DEFAULT_RECIPE] } = options;
  if (others.length > 0) throw new InputError('A feature matrix is of one recipe. Name only one.');
  const selected = selectRows(allRows, options);
  const corpus = prepare(
    selected.map((row, place) => ({ ...row, id: String(place) })),
    { ...options, unlabelled: [] },
  );
  const { features, columns } = recipeNamed(recipe).features(
    trainingOn(corpus, indices(corpus.ids.length), { seed: DEFAULT_SEED }),
  );
  const places = Int32Array.from(corpus.ids, Number).sort();
  const positions = new Map(Array.from(places, (place, position) => [String(place), position]));
  const ids = columns.ids
    .subarray(0, columns.offsets[features.length])
    .map((row) => positions.get(corpus.ids[row]) as number);
  return { rows: Array.from(places, (place) => selected[place]), features, columns: { ...columns, ids } };
}

/** The Matrix Market coordinate format, a feature at a time: https://math.nist.gov/MatrixMarket/formats.html */
export function* matrixMarket({ offsets, ids, values, width }: Sparse): Generator<string> {
  const count = lineCount({ offsets });
  yield `%%MatrixMarket matrix coordinate real general\n${width} ${count} ${offsets[count]}\n`;
  for (let column = 0; column < count; column++) {
    let lines = '';
    for (let k = offsets[column]; k < offsets[column + 1]; k++) lines += `${ids[k] + 1} ${column + 1} ${values[k]}\n`;
    yield lines;
  }
}

/** A model that learned from unlabelled reports has several fits, and `fit` says which. */
export function allCoefficients({ recipe, predictor }: Model): (Coefficient & { fit: number })[] {
  const parts = predictor.kind === 'cross-fitted' ? predictor.parts : [{ predictor, slope: 1, intercept: 0 }];
  return parts.flatMap(({ predictor: own, slope, intercept }, i) =>
    recipeNamed(recipe)
      .allCoefficients(own)
      .map((each) => ({
        fit: i + 1,
        ...each,
        weight: slope * each.weight + (each.feature === INTERCEPT ? intercept : 0),
      })),
  );
}
