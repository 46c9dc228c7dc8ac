import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dot } from '../../../lib/method/features/sparse.js';
import { distinctColumns } from '../../../lib/method/solvers/duplicates.js';
import { approximateLeaveOneOut } from '../../../lib/method/solvers/leave-one-out.js';
import { mean, sigmoid } from '../../../lib/method/solvers/numbers.js';
import { PenalisedLogistic } from '../../../lib/method/solvers/penalised-logistic.js';
import { PenaltyPath } from '../../../lib/method/solvers/penalty-path.js';
import { logOddsOf, objectiveOf } from './objective.js';
import { greatestDifference, r, tableOf } from './tables.js';

const pathOf = ({ x, y }, kind) => new PenaltyPath(new PenalisedLogistic(tableOf(x), Uint8Array.from(y), kind));

/** How far the standardised gradient is from the optimality conditions. */
function violation(path, index) {
  const { columns, labels, kind, deviations } = path.problem;
  const [solution, penalty] = [path.at(index), path.penalties[index]];
  const residuals = logOddsOf(path.problem, solution).map((logOdds, i) => labels[i] - sigmoid(logOdds));
  const ofColumns = solution.coefficients.map((coefficient, j) => {
    if (deviations[j] === 0) return Math.abs(coefficient);
    const gradient = dot(columns, j, residuals) / labels.length / deviations[j];
    if (kind === 'ridge') return Math.abs(gradient - penalty * coefficient * deviations[j]) / (1 + penalty);
    return coefficient === 0 ? Math.abs(gradient) - penalty : Math.abs(gradient - penalty * Math.sign(coefficient));
  });
  return Math.max(Math.abs(mean(residuals)), ...ofColumns);
}

describe.each(['lasso', 'ridge'])('the %s path', (kind) => {
  it.each(['tall', 'wide'])("has glmnet's penalties and objective values on a %s table", (shape) => {
    const path = pathOf(r[shape], kind);
    const { penalties, objectives } = r[shape][kind];
    expect(penalties.length).toBeGreaterThan(40);
    // glmnet reports the empty model for its first ridge penalty, which is not the optimum.
    for (let i = 1; i < penalties.length; i++) {
      expect(path.penalties[i] / penalties[i]).toBeCloseTo(1, 8);
      expect(Math.abs(objectiveOf(path, i) - objectives[i])).toBeLessThan(1e-5);
    }
  });

  it('meets the optimality conditions on any table, whichever penalties are asked for', () => {
    const tables = fc.integer({ min: 1, max: 30 }).chain((width) =>
      fc.array(fc.array(fc.constantFrom(0, 0, 0, 1, 1, 2, 7.5), { minLength: width, maxLength: width }), {
        minLength: 6,
        maxLength: 40,
      }),
    );
    fc.assert(
      fc.property(tables, fc.array(fc.nat(99), { minLength: 1, maxLength: 5 }), (x, wanted) => {
        const path = pathOf({ x, y: x.map((_, i) => Number(i % 3 === 0)) }, kind);
        for (const index of wanted) expect(violation(path, index)).toBeLessThan(1e-3);
      }),
    );
  });

  it('stays finite where a column separates the classes, and ignores a constant one', () => {
    const y = [0, 0, 0, 0, 1, 1, 1, 1];
    const { coefficients, logOdds } = pathOf({ x: y.map((label) => [label, 0.1, 0]), y }, kind).at(99);
    expect([...coefficients].map(Math.sign)).toEqual([1, 0, 0]);
    expect([...logOdds].every((value, i) => Number.isFinite(value) && value > 0 === (y[i] === 1))).toBe(true);
  });
});

it('approximates leave-one-out closely', () => {
  const path = pathOf(r.tall, 'ridge');
  const exact = r.tall.x.map((row, left) => {
    const rest = (values) => values.filter((_, i) => i !== left);
    const { problem } = pathOf({ x: rest(r.tall.x), y: rest(r.tall.y) }, 'ridge');
    const { intercept, coefficients } = problem.solve((path.penalties[90] * 150) / 149, problem.nullSolution());
    return row.reduce((total, value, j) => total + value * coefficients[j], intercept);
  });
  const errorOf = (logOdds) => mean(logOdds.map((value, i) => Math.abs(value - exact[i])));
  expect(errorOf(approximateLeaveOneOut(path, 90))).toBeLessThan(errorOf(path.at(90).logOdds) / 5);
  expect(greatestDifference(path.at(90).logOdds, logOddsOf(path.problem, path.at(90)))).toBeLessThan(1e-9);
});

it('keeps the preferred one of perfectly correlated columns, and no constant one', () => {
  const x = [0, 1, 0, 1, 1, 0].map((value, i) => [Math.LN2 * value, 1 - value, value, i, 3]);
  expect(distinctColumns(tableOf(x), (j) => [2, 1, 0, 3, 0][j])).toEqual([2, 3]);
});
