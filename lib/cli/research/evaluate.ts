import { basename } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { InputError } from '../../errors.js';
import type { Condition, FoldSpec } from '../../method/evaluate/options.js';
import type { Label } from '../../method/features/types.js';
import type { LearnerName } from '../../method/learners/names.js';
import { trainModel } from '../../method/model/train.js';
import { recipeNamed } from '../../method/recipes/index.js';
import { renderReport } from '../../method/report/render.js';
import {
  type EvaluateOptions,
  type EvaluationRun,
  evaluateRows,
  type Prediction,
} from '../../use-cases/research/evaluate.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { describeEvaluation } from '../terminal/describe-evaluation.js';
import { note, print } from '../terminal/output.js';
import { corpusRows, type LearningFlags, learningOptions } from './corpus-flags.js';

interface EvaluateFlags extends LearningFlags, Pick<EvaluateOptions, 'protocol' | 'shuffleLabels' | 'withoutOutliers'> {
  learner?: LearnerName[];
  testWhere?: Condition;
  trainWhere?: Condition;
  judgeColumn?: string[];
  predictions?: string;
  report?: string;
}

const LABEL_NAMES: Record<Label, string> = { deceptive: 'false', truthful: 'true', uncertain: 'uncertain' };
/** Up to here, fitting all four learners for a report takes seconds. */
const FEW_ROWS = 3000;

function foldsOf({ folds, testWhere, trainWhere }: EvaluateFlags): FoldSpec | undefined {
  if (trainWhere && !testWhere) throw new InputError('--train-where needs --test-where.');
  return testWhere ? { kind: 'split', test: testWhere, train: trainWhere } : folds;
}

/** A report compares all of a recipe's learners if the recipe asks for that, unless that would take long. */
function learnersOf(
  { learner, report, recipe, folds }: EvaluateFlags,
  rows: number,
): readonly LearnerName[] | undefined {
  const isQuick = rows <= FEW_ROWS && folds?.kind !== 'loo';
  const only = recipe?.length === 1 ? recipeNamed(recipe[0]) : undefined;
  return learner ?? (report && only?.reportsAllLearners && isQuick ? only.learners : undefined);
}

const toCsv = (predictions: Prediction[]): string =>
  stringify(
    predictions.map((prediction) => ({ ...prediction, label: LABEL_NAMES[prediction.label] })),
    { header: true, columns: ['id', 'label', 'probability', 'fold'], escape_formulas: true },
  );

function toReport(title: string, { evaluation, corpus, options }: EvaluationRun): string {
  const { card } = trainModel(corpus, options, { origin: title, evaluation });
  return renderReport({ title, evaluation, card });
}

export async function evaluate(path: string, flags: EvaluateFlags): Promise<void> {
  const { protocol, shuffleLabels, withoutOutliers, judgeColumn } = flags;
  const folds = foldsOf(flags);
  await requireWritable([flags.predictions, flags.report], path);
  const rows = await corpusRows(path, flags);
  const run = await evaluateRows(rows, {
    ...(await learningOptions(flags)),
    folds,
    learners: learnersOf(flags, rows.length),
    protocol,
    shuffleLabels,
    withoutOutliers,
    judges: judgeColumn,
  });
  if (flags.predictions) await writeWhole(flags.predictions, toCsv(run.predictions));
  if (flags.report) await writeWhole(flags.report, toReport(basename(path), run));
  for (const { message } of run.evaluation.warnings) note(`Warning: ${message}`);
  print(flags, run.evaluation, describeEvaluation);
}
