import { InputError } from '../../errors.js';
import { parseDateColumn } from '../../intake/tables/dates.js';
import { findCohorts } from '../../method/evaluate/cohorts.js';
import { columnValues } from '../../method/evaluate/columns.js';
import type { Evaluation } from '../../method/evaluate/evaluation.js';
import { planFolds } from '../../method/evaluate/folds.js';
import { type HeldOut, poolFolds, someOf } from '../../method/evaluate/held-out.js';
import { DEFAULT_SEED, type EvaluationOptions, type FoldSpec } from '../../method/evaluate/options.js';
import type { FoldResult } from '../../method/evaluate/run-folds.js';
import { performanceOf, summarise } from '../../method/evaluate/summarise.js';
import { isUnlabelled, type PreparedCorpus, unlabelledCount } from '../../method/features/corpus.js';
import type { CorpusRow, Label } from '../../method/features/types.js';
import type { LearnerName } from '../../method/learners/names.js';
import { chooseRecipes } from '../../method/recipes/choose.js';
import { requireEnoughRows } from '../../method/recipes/enough-rows.js';
import type { RecipeName } from '../../method/recipes/index.js';
import { seededRandom, shuffled } from '../../method/solvers/random.js';
import { compareLearners, compareRecipes, learningCurve } from './comparisons.js';
import { compareWithJudges } from './judges.js';
import { type Execution, runAllFolds } from './parallel-folds.js';
import { type CorpusOptions, prepare, selectRows } from './prepare.js';

export interface EvaluateOptions extends CorpusOptions, Execution {
  /** `ngram` by default. With several, each fold takes the best on its own training rows. */
  recipes?: readonly RecipeName[];
  /** In place of the recipe's own. The first is evaluated, and the others are compared with it. */
  learners?: readonly LearnerName[];
  /** Five folds by default. */
  folds?: FoldSpec;
  ignoreGroups?: boolean;
  protocol?: EvaluationOptions['protocol'];
  seed?: number;
  /** A check on the evaluation itself: the result should be chance. */
  shuffleLabels?: boolean;
  /** Leaves out the groups that `cohorts` finds to be outliers. */
  withoutOutliers?: boolean;
  /** Columns of people's judgments to compare the model with. */
  judges?: string[];
  /** Tests these rows in place of folds, after training on all the others. */
  test?: CorpusRow[];
  /** With several recipes, also evaluates each alone. */
  sideBySide?: boolean;
  /** Also evaluates with parts of the training rows. */
  learningCurve?: boolean;
  /** The lengths of the lists whose precision and recall are given: 10, 50 and 100 by default. */
  top?: number[];
}

export interface Prediction {
  id: string;
  label: Label;
  probability: number;
  fold: string;
}

export interface EvaluationRun {
  evaluation: Evaluation;
  /** In the order of the rows. */
  predictions: Prediction[];
  /** The analysed rows, and the options with their defaults filled in. A model can be trained from these. */
  corpus: PreparedCorpus;
  options: EvaluationOptions;
}

const DEFAULT_FOLDS: FoldSpec = { kind: 'k', count: 5 };

function timestampsOf(rows: CorpusRow[], column: string): Map<string, number> {
  const values = columnValues(rows, column);
  const times = parseDateColumn(values, column);
  return new Map(values.map((value, i) => [value, times[i]]));
}

function corpusOf(rows: CorpusRow[], options: EvaluateOptions): PreparedCorpus {
  const { seed = DEFAULT_SEED } = options;
  let corpus = prepare(rows, options);
  if (options.withoutOutliers) {
    const { outliers } = findCohorts(corpus);
    corpus = prepare(
      rows.filter(({ group = '' }) => !outliers.includes(group)),
      options,
    );
  }
  requireEnoughRows(corpus);
  if (unlabelledCount(corpus) > 0 && (options.protocol === 'paper' || options.shuffleLabels)) {
    throw new InputError("Neither the paper's protocol nor shuffled labels go with unlabelled reports.");
  }
  if (!options.shuffleLabels) return corpus;
  return { ...corpus, labels: shuffled(corpus.labels, seededRandom(seed)), uncertain: corpus.uncertain.map(() => 0) };
}

function predictionsOf(
  rows: CorpusRow[],
  corpus: PreparedCorpus,
  options: EvaluationOptions,
  heldOut: HeldOut,
): Prediction[] {
  const { assignment, nameOf } = planFolds(corpus, options);
  const places = new Map(rows.map((row, place) => [row.id, place]));
  return Array.from(heldOut.rows, (row, i): Prediction => {
    const label = corpus.labels[row] ? 'deceptive' : corpus.uncertain[row] ? 'uncertain' : 'truthful';
    return { id: corpus.ids[row], label, probability: heldOut.probabilities[i], fold: nameOf(assignment[row]) };
  }).sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
}

/** The evaluation and the predictions, from the results of every fold. */
export function runOf(
  rows: CorpusRow[],
  corpus: PreparedCorpus,
  options: EvaluationOptions,
  results: FoldResult[],
  judges: string[] = [],
): EvaluationRun {
  const evaluation = summarise(corpus, options, results);
  const labelled = someOf(poolFolds(corpus, options, results), (row) => !isUnlabelled(corpus, row));
  if (judges.length > 0) evaluation.judges = compareWithJudges(corpus, labelled, judges);
  return { evaluation, predictions: predictionsOf(rows, corpus, options, labelled), corpus, options };
}

const PART = 'veripol-part';

/** Two corpora as one, split by a column. Their ids and groups may be the same and mean different things. */
function withTestRows(training: CorpusRow[], test: CorpusRow[]): CorpusRow[] {
  return [
    ...training.map((row) => ({
      ...row,
      id: `training ${row.id}`,
      group: row.group && `training ${row.group}`,
      metadata: { [PART]: 'training' },
    })),
    ...test.map((row) => ({ ...row, metadata: { ...row.metadata, [PART]: 'test' } })),
  ];
}

/** Cross-validates a recipe on labelled rows. No held-out label touches its own prediction. */
export async function evaluateRows(allRows: CorpusRow[], wanted: EvaluateOptions): Promise<EvaluationRun> {
  const { test, seed = DEFAULT_SEED, ignoreGroups, protocol, top } = wanted;
  if (test && wanted.folds) throw new InputError('Give either folds or rows to test, not both.');
  const folds: FoldSpec = test ? { kind: 'split', test: { [PART]: 'test' } } : (wanted.folds ?? DEFAULT_FOLDS);
  const [learner, ...rivals] = wanted.learners ?? [];
  const selected = selectRows(allRows, wanted);
  const rows = test ? withTestRows(selected, test) : selected;
  const corpus = corpusOf(rows, wanted);
  const options: EvaluationOptions = {
    recipes: chooseRecipes(wanted, corpus.unit),
    folds,
    timestamps: folds.kind === 'time' ? timestampsOf(rows, folds.column) : undefined,
    seed,
    ignoreGroups,
    learner,
    protocol,
    top,
  };
  const results = await runAllFolds(corpus, options, wanted);
  const run = runOf(rows, corpus, options, results, wanted.judges);
  const { evaluation } = run;
  const heldOutWith = async (change: Partial<EvaluationOptions>): Promise<HeldOut> =>
    poolFolds(corpus, options, await runAllFolds(corpus, { ...options, ...change }, wanted));
  const baseline = { corpus, options, heldOut: poolFolds(corpus, options, results), heldOutWith };

  if (protocol === 'paper') evaluation.nested = performanceOf(await heldOutWith({ protocol: 'nested' }));
  if (rivals.length > 0) evaluation.learners = await compareLearners(baseline, rivals);
  if (wanted.sideBySide && options.recipes.length > 1) evaluation.sideBySide = await compareRecipes(baseline);
  if (wanted.learningCurve) evaluation.learningCurve = await learningCurve(baseline);
  return run;
}
