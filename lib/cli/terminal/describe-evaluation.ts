import type { Classification } from '../../method/evaluate/classification.js';
import type { Evaluation, Performance } from '../../method/evaluate/evaluation.js';
import type { Flagged, IncomingFigures } from '../../method/evaluate/incoming.js';
import type { Flags } from '../../method/evaluate/priorities.js';
import { gapsOf } from '../../method/evaluate/subgroups.js';
import { gapInWords } from '../../method/report/fairness-tables.js';
import { describeFalseShare } from '../../method/report/false-share.js';
import { describeRun, figure, interval, PAPER_PROTOCOL_CAVEAT } from '../../method/report/wording.js';
import { percent } from '../../percent.js';

const brief = (result: Classification | Performance): string =>
  `accuracy ${figure(result.accuracy)}${'auc' in result ? `, AUC ${figure(result.auc)}` : ''}`;

type Line = [name: string, value: string];

const atLevel = ({ deceptive, truthful }: Flags['high']): string =>
  `${percent(deceptive?.share ?? 0, 0)} of false texts and ${percent(truthful?.share ?? 0, 0)} of true ones`;

/** These need texts that are known to be true. */
function classificationLines(evaluation: Evaluation): Line[] {
  const { confusion, chance, flags } = evaluation;
  return [
    ['Accuracy', `${figure(evaluation.accuracy)} ${interval(evaluation.accuracyInterval)}`],
    ['Sensitivity', figure(evaluation.sensitivity)],
    ['Specificity', figure(evaluation.specificity)],
    ['Precision', figure(evaluation.precision)],
    ['F1', figure(evaluation.f1)],
    ['Log loss', figure(evaluation.logLoss)],
    ['Calibration slope', figure(evaluation.calibrationSlope)],
    ['False statements', `${confusion.truePositives} above a half, ${confusion.falseNegatives} not`],
    ['Other statements', `${confusion.falsePositives} above a half, ${confusion.trueNegatives} not`],
    ...(flags
      ? ([
          ['Flagged', `${atLevel(flags.medium)} are medium or high`],
          ['High', atLevel(flags.high)],
        ] satisfies Line[])
      : []),
    ['Majority baseline', figure(chance.majority)],
    [
      'Chance reaches',
      `accuracy ${figure(chance.accuracy)}, precision ${figure(chance.precision)}, recall ${figure(chance.recall)}`,
    ],
  ];
}

function incomingLines({ unlabelled, auc, high, medium }: IncomingFigures): Line[] {
  const flagged = ({ deceptive, incoming, truthful }: Flagged): string =>
    `${percent(deceptive, 0)} of known false texts and ${percent(incoming, 0)} of incoming reports` +
    (truthful === null ? '' : `; an estimated ${percent(truthful, 0)} of the true ones`);
  return [
    ['Unlabelled', `${unlabelled} reports took part`],
    ['AUC among incoming', auc === null ? 'unknown' : `an estimated ${figure(auc)}`],
    ['High', flagged(high)],
    ['Medium or high', flagged(medium)],
  ];
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { against, incoming, nested, learners = [], judges = [] } = evaluation;
  const lines: Line[] = [
    ['AUC', `${figure(evaluation.auc)} ${interval(evaluation.aucInterval)}`],
    ...(against ? [] : classificationLines(evaluation)),
    ...(incoming ? incomingLines(incoming) : []),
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
    ...(incoming ? [describeFalseShare(incoming.falseShare)] : []),
    ...gapsOf(evaluation.errorRates).map((gap) => `Gap by ${gapInWords(gap)}`),
    ...(nested ? [`${PAPER_PROTOCOL_CAVEAT} The honest figures are ${brief(nested)}.`] : []),
  ].join('\n');
}
