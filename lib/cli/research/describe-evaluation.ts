import type { Classification } from '../../method/evaluate/classification.js';
import type { Evaluation, Performance } from '../../method/evaluate/evaluation.js';
import { describeRun, figure, interval, PAPER_PROTOCOL_CAVEAT } from '../../method/report/wording.js';
import { percent } from '../../percent.js';

const brief = (result: Classification | Performance): string =>
  `accuracy ${figure(result.accuracy)}${'auc' in result ? `, AUC ${figure(result.auc)}` : ''}`;

export function describeEvaluation(evaluation: Evaluation): string {
  const { confusion, chance, nested, learners = [], judges = [] } = evaluation;
  const lines: [string, string][] = [
    ['Accuracy', `${figure(evaluation.accuracy)} ${interval(evaluation.accuracyInterval)}`],
    ['AUC', `${figure(evaluation.auc)} ${interval(evaluation.aucInterval)}`],
    ['Sensitivity', figure(evaluation.sensitivity)],
    ['Specificity', figure(evaluation.specificity)],
    ['Precision', figure(evaluation.precision)],
    ['F1', figure(evaluation.f1)],
    ['Log loss', figure(evaluation.logLoss)],
    ['Calibration slope', figure(evaluation.calibrationSlope)],
    ['False statements', `${confusion.truePositives} flagged, ${confusion.falseNegatives} missed`],
    ['Other statements', `${confusion.falsePositives} flagged, ${confusion.trueNegatives} passed`],
    ['Majority baseline', figure(chance.majority)],
    [
      'Chance reaches',
      `accuracy ${figure(chance.accuracy)}, precision ${figure(chance.precision)}, recall ${figure(chance.recall)}`,
    ],
    ['Beats chance', evaluation.beatsChance ? 'yes' : 'no'],
    ['Would abstain on', percent(evaluation.abstentionShare)],
  ];
  for (const { learner, deLong, ...result } of learners) {
    lines.push([`With ${learner}`, `${brief(result)} (DeLong p = ${deLong.pValue.toPrecision(2)})`]);
  }
  for (const { column, judge, model } of judges) {
    lines.push([`Judge ${column}`, `${brief(judge)}; the model has ${brief(model)} on those ${judge.rows} rows`]);
  }
  return [
    describeRun(evaluation),
    ...lines.map(([name, value]) => `  ${name.padEnd(18)} ${value}`),
    ...(nested ? [`${PAPER_PROTOCOL_CAVEAT} The honest figures are ${brief(nested)}.`] : []),
  ].join('\n');
}
