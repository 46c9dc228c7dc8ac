import { InputError } from '../../errors.js';
import { labelledPart, type PreparedCorpus, shared, unlabelledCount } from '../features/corpus.js';
import { indices } from '../features/sparse.js';
import { assignGroups, copyKeys, groupKeys, rankKeys } from '../recipes/common/partition.js';
import { columnValues, describedRows, meets } from './columns.js';
import type { Condition, EvaluationOptions } from './options.js';

export type FoldOptions = Pick<EvaluationOptions, 'folds' | 'seed' | 'ignoreGroups' | 'timestamps'>;

export interface FoldPlan {
  count: number;
  /** The fold that tests each row, or -1 if none does. */
  assignment: Int32Array;
  nameOf(fold: number): string;
  trainingRows(fold: number): Int32Array;
}

/** The first period is only trained on, so there is one fold fewer. */
const PERIODS = 5;

function fromAssignment(assignment: Int32Array, count: number): FoldPlan {
  const all = indices(assignment.length);
  return {
    count,
    assignment,
    nameOf: (fold) => String(fold + 1),
    trainingRows: (fold) => all.filter((row) => assignment[row] !== fold),
  };
}

function byGroups(keys: string[], seed: number, wanted?: number): FoldPlan {
  const groups = new Set(keys).size;
  if (groups < (wanted ?? 2)) {
    throw new InputError(
      `${wanted ?? 2} folds need as many groups or distinct texts, and there are ${groups}. ` +
        'Ask for fewer folds, or use --ignore-groups.',
    );
  }
  const ranks = rankKeys(keys, seed);
  return wanted ? fromAssignment(assignGroups(ranks, wanted), wanted) : fromAssignment(ranks, groups);
}

function filledColumn(corpus: PreparedCorpus, column: string): string[] {
  const values = columnValues(describedRows(corpus), column);
  const empty = values.indexOf('');
  if (empty >= 0) throw new InputError(`Row "${corpus.ids[empty]}" has no value in the column "${column}".`);
  if (new Set(values).size < 2) throw new InputError(`The column "${column}" has one value, so it cannot make folds.`);
  return values;
}

function byColumn(values: string[]): FoldPlan {
  const names = [...new Set(values)].sort().sort(new Intl.Collator('en', { numeric: true }).compare);
  const folds = new Map(names.map((name, fold) => [name, fold]));
  const assignment = Int32Array.from(values, (value) => folds.get(value) as number);
  return { ...fromAssignment(assignment, names.length), nameOf: (fold) => names[fold] };
}

/** Each fold tests one period and trains on the earlier ones, except for rows of a group that it tests. */
function byTime(times: number[], keys: string[]): FoldPlan {
  const sorted = times.toSorted((a, b) => a - b);
  const cuts = Array.from({ length: PERIODS - 1 }, (_, i) => sorted[Math.floor(((i + 1) * sorted.length) / PERIODS)]);
  const later = [...new Set(cuts)].filter((time) => time > sorted[0]);
  const starts = later.length > 0 ? later : [sorted[sorted.lastIndexOf(sorted[0]) + 1]];
  const assignment = Int32Array.from(times, (time) => starts.findLastIndex((start) => start <= time));
  const trainingRows = (fold: number): Int32Array => {
    const tested = new Set(keys.filter((_, row) => assignment[row] === fold));
    const rows = indices(times.length).filter((row) => assignment[row] < fold && !tested.has(keys[row]));
    if (rows.length > 0) return rows;
    throw new InputError(
      'Every group of the earlier rows also has later ones, so none is left to train on. Use --ignore-groups.',
    );
  };
  return { ...fromAssignment(assignment, starts.length), trainingRows };
}

function bySplit(corpus: PreparedCorpus, test: Condition, train?: Condition): FoldPlan {
  const described = describedRows(corpus);
  const tested = meets(described, test);
  const trained = train ? meets(described, train) : tested.map((isTested) => !isTested);
  const both = tested.findIndex((isTested, row) => isTested && trained[row]);
  if (both >= 0) throw new InputError(`Row "${corpus.ids[both]}" would be both trained on and tested.`);
  const rows = indices(tested.length).filter((row) => trained[row]);
  if (rows.length === 0) throw new InputError('Every row would be tested, so none is left to train on.');
  const assignment = Int32Array.from(tested, (isTested) => (isTested ? 0 : -1));
  return { count: 1, assignment, nameOf: () => 'test', trainingRows: () => rows };
}

function plan(corpus: PreparedCorpus, { folds, seed, ignoreGroups, timestamps }: FoldOptions): FoldPlan {
  const keys = groupKeys(corpus, ignoreGroups);
  switch (folds.kind) {
    case 'loo':
      return byGroups(keys, seed);
    case 'k':
      return byGroups(keys, seed, folds.count);
    case 'column':
      return byColumn(filledColumn(corpus, folds.column));
    case 'time':
      return byTime(
        filledColumn(corpus, folds.column).map((value) => timestamps?.get(value) ?? Number(value)),
        keys,
      );
    case 'split':
      return bySplit(corpus, folds.test, folds.train);
    case 'stored':
      return { ...fromAssignment(new Int32Array(keys.length), 1), nameOf: () => 'test' };
  }
}

/** Where there are fewer folds, only this part of the unlabelled rows is held out in each. */
const UNLABELLED_PARTS = 5;

/** Deals the unlabelled rows among the labelled rows' folds, which stay as they would be without them. */
function withUnlabelled(corpus: PreparedCorpus, options: FoldOptions): FoldPlan {
  const { length } = corpus.labels;
  const labelled = plan(labelledPart(corpus), options);
  const keys = groupKeys(corpus, options.ignoreGroups);
  const foldOfGroup = new Map(Array.from(labelled.assignment, (fold, row) => [keys[row], fold]));
  const ranks = rankKeys(keys.slice(length), options.seed);
  const assignment = Int32Array.from(keys, (key, row) => {
    if (row < length) return labelled.assignment[row];
    const fold = foldOfGroup.get(key) ?? ranks[row - length] % Math.max(labelled.count, UNLABELLED_PARTS);
    return fold < labelled.count ? fold : -1;
  });
  const unlabelled = indices(keys.length).subarray(length);
  const trainingRows = (fold: number): Int32Array =>
    Int32Array.from([...labelled.trainingRows(fold), ...unlabelled.filter((row) => assignment[row] !== fold)]);
  return { ...labelled, assignment, trainingRows };
}

/** Whatever decides the folds, none trains on a copy of a text that it tests. */
function withoutCopies(corpus: PreparedCorpus, folds: FoldPlan): FoldPlan {
  const copies = copyKeys(corpus);
  const trainingRows = (fold: number): Int32Array => {
    const tested = new Set(copies.filter((_, row) => folds.assignment[row] === fold));
    const rows = folds.trainingRows(fold).filter((row) => copies[row] === undefined || !tested.has(copies[row]));
    if (rows.length > 0) return rows;
    throw new InputError('Every text to train on is a copy or near-copy of one that is tested.');
  };
  return { ...folds, trainingRows };
}

/** Folds depend on the seed and on the groups or texts, never on the labels or the order of the rows. */
export function planFolds(corpus: PreparedCorpus, options: FoldOptions): FoldPlan {
  const key = JSON.stringify(['folds', options.folds, options.seed, Boolean(options.ignoreGroups)]);
  return shared(corpus, key, () =>
    withoutCopies(corpus, (unlabelledCount(corpus) > 0 ? withUnlabelled : plan)(corpus, options)),
  );
}
