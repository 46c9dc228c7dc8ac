import { type PreparedCorpus, shared } from '../features/corpus.js';
import { indices, someLines } from '../features/sparse.js';
import { distinctTexts, MIN_TEXTS, rowsWithEach } from '../features/term-counts.js';
import { type Column, ngramSource, type Source, statisticSource, tabulate } from '../features/variable-table.js';
import { isContentWord, STATISTICS, TRANSFORMS } from '../features/variables.js';
import { ridgeHeldTo } from '../learners/ridge.js';
import { bestOnPath, trainingLoss } from '../solvers/choose-penalty.js';
import { distinctColumns } from '../solvers/duplicates.js';
import { activeColumns } from '../solvers/leave-one-out.js';
import { momentsOf } from '../solvers/moments.js';
import { pick } from '../solvers/numbers.js';
import { PenalisedLogistic } from '../solvers/penalised-logistic.js';
import { PenaltyPath } from '../solvers/penalty-path.js';
import { fitOnVariables, LEARNER_FITS } from './on-variables.js';
import type { Fitted, Training } from './recipe.js';

const RARE = 0.01;
const UBIQUITOUS = 0.99;
/** The coefficient of variation of 1% zeros, 0.5% ones, 98% twos and 0.5% threes. */
const MIN_VARIATION = Math.sqrt(3.97 - 1.98 ** 2) / 1.98;

const DOCUMENT_STATISTICS = (['tokens', 'lemmas', 'concepts', 'sentences'] as const).map((name) =>
  STATISTICS.indexOf(name),
);

function contentLemmas(corpus: PreparedCorpus, lemmas: Source): Int32Array {
  return shared(corpus, 'content lemmas', () => {
    const content = new Set(corpus.lexicon.filter(isContentWord).map((word) => word.lemma));
    return indices(lemmas.byRow.width).filter((term) => content.has(lemmas.nameOf(term)));
  });
}

/** Steps 2 and 3 of the paper, up to the LASSO: each count that passes the filters, under each transform. */
export function candidateColumns(corpus: PreparedCorpus, rows: Int32Array): Column[] {
  const [lemmas, tags] = [ngramSource(corpus, 'lemma', 1), ngramSource(corpus, 'tag', 1)];
  const inRows = rowsWithEach(lemmas.byRow, rows);
  const inTexts = rowsWithEach(lemmas.byRow, distinctTexts(corpus, rows));
  const varies = (term: number): boolean => {
    const { means, deviations } = momentsOf(tabulate(corpus, [{ source: lemmas, term, transform: 'frequency' }], rows));
    return deviations[0] / means[0] > MIN_VARIATION;
  };
  const passes = (term: number): boolean =>
    inTexts[term] >= MIN_TEXTS &&
    inRows[term] > RARE * rows.length &&
    (inRows[term] < UBIQUITOUS * rows.length || varies(term));
  const columnsOf = (source: Source, terms: Iterable<number>): Column[] =>
    [...terms].flatMap((term) => TRANSFORMS.map((transform) => ({ source, term, transform })));
  return [
    ...columnsOf(lemmas, contentLemmas(corpus, lemmas).filter(passes)),
    ...columnsOf(tags, indices(tags.byRow.width)),
    ...columnsOf(statisticSource(corpus), DOCUMENT_STATISTICS),
  ];
}

interface Selection {
  columns: Column[];
  /** The LASSO's mean loss on the rows that it chose them with. */
  loss: number;
}

/** The paper sorts out perfectly correlated variables after the LASSO. Doing it first gives the same, and faster. */
function select(corpus: PreparedCorpus, rows: Int32Array): Selection {
  const all = candidateColumns(corpus, rows);
  const table = tabulate(corpus, all, rows);
  const distinct = distinctColumns(table, (j) => TRANSFORMS.indexOf(all[j].transform));
  const labels = pick(corpus.labels, rows);
  const solution = bestOnPath(new PenaltyPath(new PenalisedLogistic(someLines(table, distinct), labels, 'lasso')));
  return {
    columns: Array.from(activeColumns(solution), (j) => all[distinct[j]]),
    loss: trainingLoss(solution, labels),
  };
}

const leakingSelections = new WeakMap<PreparedCorpus, Selection>();

function selectOnAllRows(corpus: PreparedCorpus): Selection {
  const selection = leakingSelections.get(corpus) ?? select(corpus, indices(corpus.labels.length));
  leakingSelections.set(corpus, selection);
  return selection;
}

/** The method of Quijano-Sánchez et al. (2018): filters, a LASSO to select variables, then a learner on those. */
export function fitVeripol(training: Training): Fitted {
  const { corpus, rows, learner = 'ridge' } = training;
  if (training.selectOnAllRows) return fitOnVariables(training, selectOnAllRows(corpus).columns, LEARNER_FITS[learner]);
  const { columns, loss } = select(corpus, rows);
  return fitOnVariables(training, columns, learner === 'ridge' ? ridgeHeldTo(loss) : LEARNER_FITS[learner]);
}
