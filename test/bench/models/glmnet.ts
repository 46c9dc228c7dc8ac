import { planFolds } from '../../../lib/method/evaluate/folds.js';
import { runFolds } from '../../../lib/method/evaluate/run-folds.js';
import { indices } from '../../../lib/method/features/sparse.js';
import { tabulate } from '../../../lib/method/features/variable-table.js';
import { candidateColumns } from '../../../lib/method/recipes/veripol/fit.js';
import { mean, pick } from '../../../lib/method/solvers/numbers.js';
import { PenalisedLogistic } from '../../../lib/method/solvers/penalised-logistic.js';
import { PenaltyPath } from '../../../lib/method/solvers/penalty-path.js';
import { objectiveOf } from '../../method/solvers/objective.js';
import { measure, report, summarise } from '../harness.js';
import { hasGlmnet, runPeer, scratchFile } from './support.js';

const asJson = (input) => JSON.stringify(input, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
const glmnet = (task, input) =>
  hasGlmnet && runPeer('Rscript', 'glmnet.R', task, scratchFile('input.json', asJson(input)));

function trimmed({ offsets, ids, values, width }) {
  return { offsets, width, ids: ids.subarray(0, offsets.at(-1)), values: values.subarray(0, offsets.at(-1)) };
}

export async function benchPaths(corpus, runs) {
  const { labels } = corpus;
  const rows = indices(labels.length);
  const table = tabulate(corpus, candidateColumns(corpus, rows), rows);
  const peer = glmnet('paths', { table: trimmed(table), labels, runs });
  for (const kind of ['lasso', 'ridge']) {
    let path;
    const solve = () => {
      path = new PenaltyPath(new PenalisedLogistic(table, labels, kind));
      // glmnet ends a path early once the fit stops changing.
      for (let i = 0; i < (peer ? peer[kind].objectives.length : 100); i++) path.at(i);
    };
    const ours = await measure(solve, { runs, warmups: 3 });
    const excess = peer && Math.max(...peer[kind].objectives.map((theirs, i) => objectiveOf(path, i) - theirs));
    report(`${kind} path, ${labels.length} x ${table.offsets.length - 1}`, ours, {
      peer: peer && summarise(peer[kind].times),
      note: peer ? `glmnet; our objective is at most ${excess.toExponential(0)} above its` : '',
    });
  }
}

/** The peer is given each fold's finished table, so only our time includes the filters and transforms. */
function peerFolds(corpus, options, count) {
  const { assignment, trainingRows } = planFolds(corpus, options);
  const folds = Array.from({ length: count }, (_, fold) => {
    const [rows, tested] = [trainingRows(fold), indices(assignment.length).filter((row) => assignment[row] === fold)];
    const columns = candidateColumns(corpus, rows);
    const [table, testedTable] = [rows, tested].map((some) => trimmed(tabulate(corpus, columns, some)));
    return { table, tested: testedTable, labels: pick(corpus.labels, rows) };
  });
  return glmnet('nested', folds);
}

export async function benchNested(corpus) {
  const options = { recipes: ['veripol'], folds: { kind: 'loo' }, seed: 1, ignoreGroups: true };
  let fold = 0;
  const ours = await measure(() => runFolds(corpus, options, fold, ++fold), { runs: 40, warmups: 5 });
  const peer = peerFolds(corpus, options, 3);
  const byTen = { ...options, folds: { kind: 'k', count: 10 } };
  const results = runFolds(corpus, byTen, 0, 10);
  const accuracyOf = (predicted) =>
    mean(
      results.flatMap(({ rows }, f) =>
        rows.map((row, i) => Number(Number(predicted[f].logOdds[i] > 0) === corpus.labels[row])),
      ),
    ).toFixed(3);
  report(`One fold of nested leave-one-out, veripol recipe, ${corpus.ids.length} rows`, ours, {
    peer: peer && summarise(peer.map(({ time }) => time)),
    note: peer
      ? `a sample of 40 folds, and of 3 for cv.glmnet; 10-fold accuracy ${accuracyOf(results)}, its ${accuracyOf(peerFolds(corpus, byTen, 10))}`
      : 'a sample of 40 folds',
  });
}
