import type { Classification } from '../../method/evaluate/classification.js';
import type { Evaluation, Performance } from '../../method/evaluate/evaluation.js';
import type { Flagged, IncomingFigures } from '../../method/evaluate/incoming.js';
import type { Flags } from '../../method/evaluate/priorities.js';
import type { ListQuality, Ranking } from '../../method/evaluate/ranking.js';
import { gapsOf } from '../../method/evaluate/subgroups.js';
import { gapInWords } from '../../method/report/fairness-tables.js';
import { describeFalseShare } from '../../method/report/false-share.js';
import { describeRun, figure, interval } from '../../method/report/wording.js';
import { runWords } from '../../method/report/words/report.js';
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

const listQuality = ({ rows, precision, recall }: ListQuality): string =>
  `${rows} texts, precision ${figure(precision)}, recall ${figure(recall)}`;

const rankingLines = ({ high, medium, top }: Ranking): Line[] => [
  ['At high', listQuality(high)],
  ['At medium', listQuality(medium)],
  ...top.map((list): Line => [`Top ${list.rows}`, listQuality(list)]),
];

const pValue = (test: string, result?: { pValue: number }): string =>
  result ? ` (${test} p = ${result.pValue.toPrecision(2)})` : '';

function comparisonLines({ learners = [], sideBySide = [], judges = [], learningCurve = [] }: Evaluation): Line[] {
  return [
    ...learners.map((each): Line => [`With ${each.learner}`, brief(each) + pValue('DeLong', each.deLong)]),
    ...sideBySide.map((each): Line => [`${each.recipe} alone`, brief(each) + pValue('DeLong', each.deLong)]),
    ...judges.map(
      ({ column, judge, model, mcNemar, ratings }): Line => [
        `Judge ${column}`,
        ratings
          ? `AUC ${figure(ratings.judge)}; the model has ${figure(ratings.model)} on those ${judge.rows} rows${pValue('DeLong', ratings.deLong)}`
          : `${brief(judge)}; the model has ${brief(model)} on those ${judge.rows} rows${pValue('McNemar', mcNemar)}`,
      ],
    ),
    ...learningCurve.map(
      ({ rows, auc, aucInterval }): Line => [`From ${rows} labels`, `AUC ${figure(auc)} ${interval(aucInterval)}`],
    ),
  ];
}

function describeGain({ learningCurve = [] }: Evaluation): string[] {
  const [before, last] = learningCurve.slice(-2);
  return last
    ? [
        `The last doubling of the labels changed the AUC by ${figure(last.auc - before.auc)}. The next usually gains less.`,
      ]
    : [];
}

export function describeEvaluation(evaluation: Evaluation): string {
  const { against, incoming, nested, ranking } = evaluation;
  const lines: Line[] = [
    ['AUC', `${figure(evaluation.auc)} ${interval(evaluation.aucInterval)}`],
    ...(against ? [] : classificationLines(evaluation)),
    ...(ranking && !against ? rankingLines(ranking) : []),
    ...(incoming ? incomingLines(incoming) : []),
    ['Beats chance', evaluation.beatsChance ? 'yes' : 'no'],
    ['Would abstain on', percent(evaluation.abstentionShare)],
    ...comparisonLines(evaluation),
  ];
  return [
    describeRun(evaluation),
    ...lines.map(([name, value]) => `  ${name.padEnd(18)} ${value}`),
    ...(incoming ? [describeFalseShare(incoming.falseShare)] : []),
    ...gapsOf(evaluation.errorRates).map((gap) => `A gap. ${gapInWords(gap)}`),
    ...describeGain(evaluation),
    ...(nested ? [`${runWords.paper} The honest figures are ${brief(nested)}.`] : []),
  ].join('\n');
}
