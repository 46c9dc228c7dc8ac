import type { CorpusTexts, PreparedCorpus } from '../../features/corpus.js';
import type { LearnerName } from '../../learners/names.js';
import { pick, priorLogOdds, sum } from '../../solvers/numbers.js';

export interface TrainingSettings {
  seed: number;
  /** In place of the recipe's own learner. */
  learner?: LearnerName;
  /** Lets inner folds split a group. */
  ignoreGroups?: boolean;
  /** Every row's label, held-out ones too. Given only to reproduce the leak in the VeriPol paper's protocol. */
  leakedLabels?: Uint8Array;
}

/** All that a recipe is given: the texts of every row, and the labels of the training rows only. */
export interface Training extends TrainingSettings {
  corpus: CorpusTexts;
  /** The training rows, ascending. */
  rows: Int32Array;
  /** For each of `rows`: 1 if it is false, 0 otherwise. */
  labels: Uint8Array;
  /** For each of `rows`: 1 if it is an utterance that was labelled uncertain. */
  uncertain: Uint8Array;
}

export function trainingOn(prepared: PreparedCorpus, rows: Int32Array, settings: TrainingSettings): Training {
  // Copied field by field, so that the labels are absent at run time and not merely hidden by the type.
  const { unit, text, dictionary, language, groups, cases, fingerprints, sentences, lexicon, words, questions } =
    prepared;
  const corpus = {
    unit,
    text,
    dictionary,
    language,
    groups,
    cases,
    fingerprints,
    sentences,
    lexicon,
    words,
    questions,
  };
  return { ...settings, corpus, rows, labels: pick(prepared.labels, rows), uncertain: pick(prepared.uncertain, rows) };
}

/** The rows at some positions of a list. */
export const rowsAt = (rows: Int32Array, positions: Int32Array): Int32Array => positions.map((i) => rows[i]);

/** The same training on only some of its rows, given by their positions in `training.rows`. */
export const subsetOf = (training: Training, positions: Int32Array): Training => ({
  ...training,
  rows: rowsAt(training.rows, positions),
  labels: pick(training.labels, positions),
  uncertain: pick(training.uncertain, positions),
});

/** A fold can be left with fewer than two rows of a class, which is too few to fit on. */
export const hasBothClasses = ({ labels }: Training): boolean =>
  Math.min(sum(labels), labels.length - sum(labels)) >= 2;

/** Predicts the training rows' base rate for every row: all that can be learned without both classes. */
export function predictBaseRate({ labels }: Training, rows: Int32Array): Float64Array {
  return new Float64Array(rows.length).fill(priorLogOdds(labels));
}
