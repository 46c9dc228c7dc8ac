import type { CorpusColumns, CorpusReading } from './intake/files/types.js';
import type { Evaluation } from './method/evaluate/evaluation.js';
import type { PairTest } from './method/fairness/pair-test.js';
import type { CorpusRow, Statement } from './method/features/types.js';
import type { Language } from './method/languages/register.js';
import type { Model } from './method/model/model.js';
import type { Score, ScoringPolicy } from './method/model/score-types.js';
import { createScorer, type Scorer } from './method/model/scorer.js';
import type { Simulation } from './method/review/simulation.js';
import { analyze as analyzeWith } from './method/text/analyze.js';
import type { Token } from './method/text/types.js';
import { checkOptions } from './use-cases/research/check-options.js';
import { type EvaluateOptions, evaluateRows, type Prediction } from './use-cases/research/evaluate.js';
import { evaluateStoredModel, type ModelEvaluationOptions } from './use-cases/research/evaluate-model.js';
import { type Example, toCorpusRows } from './use-cases/research/examples.js';
import { type FeatureMatrix, featureMatrix } from './use-cases/research/exports.js';
import { type FairnessOptions, testFairness } from './use-cases/research/fairness.js';
import { loadBundledPack } from './use-cases/research/packs.js';
import { type SimulateOptions, simulateUnit } from './use-cases/research/simulate.js';
import { type TrainOptions, trainRows } from './use-cases/research/train.js';

export { InputError, VeripolError } from './errors.js';
export { splitHearing } from './intake/hearings/transcript.js';
export type { FoldSpec } from './method/evaluate/options.js';
export type { Label, Unit } from './method/features/types.js';
export type { LearnerName } from './method/learners/names.js';
export type { ModelCard } from './method/model/model.js';
export { decodeModel, encodeModel } from './method/model/model-file.js';
export type { Contribution, Priority } from './method/model/score-types.js';
export type { RecipeName } from './method/recipes/index.js';
export { learningCurvePlot } from './method/report/learning-curve-plot.js';
export { renderReport } from './method/report/render.js';
export type { FalseShare } from './method/unlabelled/false-share.js';
export type { Unlabelled } from './use-cases/research/examples.js';
export { allCoefficients as coefficients } from './use-cases/research/exports.js';
export { loadModel, saveModel } from './use-cases/research/model-path.js';
export type {
  CorpusColumns,
  CorpusRow,
  EvaluateOptions,
  Evaluation,
  Example,
  FairnessOptions,
  FeatureMatrix,
  Language,
  Model,
  ModelEvaluationOptions,
  PairTest,
  Prediction,
  Score,
  ScoringPolicy,
  SimulateOptions,
  Simulation,
  Statement,
  Token,
  TrainOptions,
};

/** Splits a text into tokens, with lemmas, tags and offsets. Nothing is masked. */
export function analyze(text: string, language: Language): Token[] {
  return analyzeWith(text, loadBundledPack(checkOptions({ language }).language));
}

/**
 * Reads a corpus as the command line does: a table, or a folder for each label. `language` is for scans and
 * dates. Of several rows with one case number, only the original is returned, unless `unit` is `utterance`.
 */
export async function readCorpus(path: string, columns?: CorpusReading): Promise<CorpusRow[]> {
  return (await import('./intake/corpus-path.js')).readCorpusPath(path, columns);
}

/** Trains a model on labelled texts. The same texts and options give the same model, in any order. */
export async function train(examples: Example[], options: TrainOptions): Promise<Model> {
  return trainRows(toCorpusRows(examples), checkOptions(options));
}

/** Measures a recipe on held-out texts, or on the texts of `options.test`. */
export async function evaluate(
  examples: Example[],
  options: Omit<EvaluateOptions, 'test'> & { test?: Example[] },
): Promise<Evaluation & { predictions: Prediction[] }> {
  const wanted = checkOptions({ sideBySide: true, ...options, test: options.test && toCorpusRows(options.test) });
  const { evaluation, predictions } = await evaluateRows(toCorpusRows(examples), wanted);
  return { ...evaluation, predictions };
}

/** Measures a stored model on labelled texts, which it should not have learned from. */
export function evaluateModel(
  model: Model,
  examples: Example[],
  options: ModelEvaluationOptions = {},
): Evaluation & { predictions: Prediction[] } {
  const { evaluation, predictions } = evaluateStoredModel(model, toCorpusRows(examples), options);
  return { ...evaluation, predictions };
}

/** The features that a recipe makes of some texts, as a sparse matrix with a line for each feature. */
export function features(examples: Example[], options: TrainOptions): FeatureMatrix {
  return featureMatrix(toCorpusRows(examples), checkOptions(options));
}

/** Scores pairs of texts that differ only in who someone is. Without texts, a few fictional ones are used. */
export function fairness(model: Model, texts?: (string | Statement)[], options?: FairnessOptions): PairTest {
  return testFairness(
    model,
    texts?.map((text) => (typeof text === 'string' ? { text } : text)),
    options,
  );
}

/** Replays labelled texts as a unit would meet them, and compares following up by rank with choice by lot. */
export async function simulate(examples: Example[], options: SimulateOptions): Promise<Simulation> {
  return simulateUnit(toCorpusRows(examples), checkOptions(options));
}

const scorers = new WeakMap<Model, Scorer>();

function scorerOf(model: Model): Scorer {
  const scorer = scorers.get(model) ?? createScorer(model, loadBundledPack(model.language));
  scorers.set(model, scorer);
  return scorer;
}

/** Scores one report or utterance, with the words behind the number. */
export function score(model: Model, statement: string | Statement, policy?: ScoringPolicy): Score {
  return scorerOf(model).score(typeof statement === 'string' ? { text: statement } : statement, policy);
}

/** Scores the utterances of one hearing, as `splitHearing` gives them. */
export function scoreHearing(
  model: Model,
  utterances: Statement[],
  policy?: ScoringPolicy,
): ReturnType<Scorer['scoreHearing']> {
  return scorerOf(model).scoreHearing(utterances, policy);
}
