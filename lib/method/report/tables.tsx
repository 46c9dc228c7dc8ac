import type { JSX } from 'preact';
import { percent } from '../../percent.js';
import type { Classification } from '../evaluate/classification.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Coefficient } from '../recipes/common/recipe.js';
import { groupTable } from './fairness-tables.js';
import { methodsOf } from './figures.js';
import { figure, interval } from './wording.js';

/** The first cell of each row is its heading. */
function table(headings: string[], rows: (string | number)[][]): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading, i) => (
            <th key={i} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{first}</th>
            {cells.map((cell, i) => (
              <td key={i}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const MEASURES = ['Accuracy', 'Sensitivity', 'Specificity', 'Precision', 'F1'];

const measuresOf = (result: Classification): string[] => [
  `${figure(result.accuracy)} ${interval(result.accuracyInterval)}`,
  ...[result.sensitivity, result.specificity, result.precision, result.f1].map(figure),
];

export function performanceTable(evaluation: Evaluation): JSX.Element {
  const rows = methodsOf(evaluation).map(([name, result]) => [
    name,
    ...measuresOf(result),
    figure(result.auc),
    figure(result.logLoss),
  ]);
  return table(['Method', ...MEASURES, 'AUC', 'Log loss'], rows);
}

export function deLongTable({ learner, learners }: Evaluation): JSX.Element | undefined {
  const rows = learners?.map(({ learner: other, deLong }) => [
    `${learner} against ${other}`,
    deLong.z.toFixed(2),
    deLong.pValue.toPrecision(2),
  ]);
  return rows && table(["DeLong's test of AUC", 'Z', 'p'], rows);
}

export const confusionTable = ({ confusion }: Evaluation): JSX.Element =>
  table(
    ['At a threshold of a half', 'Was false', 'Was not false'],
    [
      ['Flagged', confusion.truePositives, confusion.falsePositives],
      ['Not flagged', confusion.falseNegatives, confusion.trueNegatives],
    ],
  );

export const chanceTable = ({ chance, accuracy, precision, sensitivity, auc }: Evaluation): JSX.Element =>
  table(
    ['Against chance', 'Accuracy', 'Precision', 'Recall', 'AUC'],
    [
      ['This method', ...[accuracy, precision, sensitivity, auc].map(figure)],
      ['Chance can reach', ...[chance.accuracy, chance.precision, chance.recall, chance.auc].map(figure)],
      ['Always the larger class', figure(chance.majority), '', '', ''],
    ],
  );

export function judgesTable({ judges }: Evaluation): JSX.Element | undefined {
  const rows = judges?.flatMap(({ column, judge, model }) => [
    [column, judge.rows, ...measuresOf(judge)],
    ['The model on those rows', model.rows, ...measuresOf(model)],
  ]);
  return rows && table(['Judge', 'Rows', ...MEASURES], rows);
}

export function thresholdsTable({ thresholds }: Evaluation): JSX.Element {
  const rates = thresholds[0].precisionAt.map(({ baseRate }) => `Right if ${percent(baseRate)} are false`);
  const rows = thresholds.map(({ threshold, sensitivity, falsePositiveRate, precisionAt }) => [
    threshold.toFixed(2),
    percent(sensitivity),
    percent(falsePositiveRate),
    ...precisionAt.map(({ precision }) => (sensitivity > 0 ? percent(precision, 0) : '–')),
  ]);
  return table(['Flag above', 'False ones flagged', 'True ones flagged', ...rates], rows);
}

export const errorTables = ({ errorRates }: Evaluation): JSX.Element[] =>
  errorRates.map(groupTable).map(({ headings, rows }) => table(headings, rows));

/** Table 13 of the VeriPol paper: a table for each transform and sign. */
export function coefficientTables(coefficients: Coefficient[]): JSX.Element {
  const transforms = [...new Set(coefficients.map(({ transform }) => transform))].sort();
  const tables = transforms.flatMap((transform) =>
    [true, false].map((isPositive) => {
      const rows = coefficients
        .filter((each) => each.transform === transform && each.weight > 0 === isPositive)
        .map(({ feature, weight }) => [feature, figure(weight)]);
      return rows.length > 0 && table([`For ${isPositive ? 'false' : 'true'}: ${transform}`, 'Weight'], rows);
    }),
  );
  return <div class="pairs">{tables}</div>;
}
