import { percent } from '../../percent.js';
import type { Interval } from '../evaluate/bootstrap.js';
import type { Evaluation } from '../evaluate/evaluation.js';

export const figure = (value: number): string => value.toFixed(3);

export const interval = ([low, high]: Interval): string => `(${figure(low)} to ${figure(high)})`;

export const PAPER_PROTOCOL_CAVEAT =
  "These figures follow the paper's protocol, which selects variables with the held-out labels, so they are too high.";

function describeFolds({ folds }: Evaluation): string {
  switch (folds.kind) {
    case 'loo':
      return `leave-one-out (${folds.count} folds)`;
    case 'k':
      return `${folds.count} folds`;
    case 'column':
      return `the ${folds.count} folds of the column "${folds.column}"`;
    case 'time':
      return `${folds.count} periods of "${folds.column}", each predicted from the earlier ones`;
    case 'split':
      return 'one given split';
    case 'stored':
      return 'a stored model, without the rows that it abstains on';
  }
}

/** One sentence on what was evaluated, and how. */
export function describeRun(evaluation: Evaluation): string {
  const { recipes, learner, rows, baseRate, against } = evaluation;
  const names = Object.keys(recipes);
  const method = names.length > 1 ? `The best of ${names.join(' and ')} in each fold` : `The ${names[0]} recipe`;
  return (
    `${method}${learner ? ` with ${learner}` : ''}, on ${rows} held-out rows (${percent(baseRate)} ${against ? 'known to be ' : ''}false), ` +
    `by ${describeFolds(evaluation)}. Intervals are 95%.` +
    (against ? ' The known false texts are set against all the others, of which some are false too.' : '')
  );
}
