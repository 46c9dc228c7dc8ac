import { DEFAULT_SEED } from '../../method/evaluate/options.js';
import type { CorpusRow } from '../../method/features/types.js';
import type { Model } from '../../method/model/model.js';
import { trainModel } from '../../method/model/train.js';
import { DEFAULT_RECIPE } from '../../method/recipes/index.js';
import { type EvaluateOptions, evaluateRows } from './evaluate.js';
import type { Execution } from './parallel-folds.js';
import { type CorpusOptions, prepare, selectRows } from './prepare.js';
import { requireJudgeable } from './require-judgeable.js';

export interface TrainOptions
  extends CorpusOptions,
    Execution,
    Pick<EvaluateOptions, 'recipes' | 'ignoreGroups' | 'seed'> {
  /** Evaluates first on these folds, and puts the result on the model's card. */
  folds?: EvaluateOptions['folds'];
  /** Where the rows came from, for the card. */
  origin?: string;
}

export async function trainRows(rows: CorpusRow[], options: TrainOptions): Promise<Model> {
  const { recipes = [DEFAULT_RECIPE], seed = DEFAULT_SEED, ignoreGroups, origin = 'not stated' } = options;
  const run = options.folds && (await evaluateRows(rows, options));
  const corpus = run?.corpus ?? prepare(selectRows(rows, options), options);
  requireJudgeable(corpus);
  return trainModel(corpus, { recipes, seed, ignoreGroups }, { origin, evaluation: run?.evaluation });
}
