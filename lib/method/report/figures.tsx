import type { JSX } from 'preact';
import { percent } from '../../percent.js';
import type { Histogram } from '../evaluate/distributions.js';
import type { Evaluation, Performance } from '../evaluate/evaluation.js';
import type { Axis } from './charts/axis.js';
import { Bars, type BarsProps } from './charts/bars.js';
import { CalibrationChart, RocChart } from './charts/curves.js';
import { figure } from './wording.js';

const shareAxis = (label: string, from = 0): Axis => ({ label, from, to: 1, format: percent });

const captioned = (title: string, remark: string, chart: JSX.Element): JSX.Element => (
  <figure>
    <figcaption>
      <b>{title}.</b> {remark}
    </figcaption>
    {chart}
  </figure>
);

const histogram = (title: string, remark: string, x: Axis, series: BarsProps['series']): JSX.Element =>
  captioned(title, remark, <Bars title={title} x={x} y={{ label: 'Rows' }} series={series} />);

const byClass = ({ truthful, deceptive }: Histogram): BarsProps['series'] => [
  { name: 'True statements', counts: truthful },
  { name: 'False statements', counts: deceptive },
];

/** The evaluated method and every other that ran on the same folds. */
export function methodsOf(evaluation: Evaluation): [string, Performance][] {
  const { learner, recipes, nested, learners = [] } = evaluation;
  const name = learner ?? Object.keys(recipes).join(' or ');
  return [
    [nested ? `${name}, paper's protocol` : name, evaluation],
    ...learners.map((other): [string, Performance] => [other.learner, other]),
    ...(nested ? [[`${name}, nested`, nested] as [string, Performance]] : []),
  ];
}

export function figuresOf(evaluation: Evaluation): JSX.Element[] {
  const { calibration, calibrationSlope } = evaluation;
  const { probability, length } = evaluation.histograms;
  const curves = methodsOf(evaluation).map(([name, { auc, roc }]) => ({ name: `${name}: AUC ${figure(auc)}`, roc }));
  const falsePositives = probability.truthful.slice(probability.truthful.length / 2);
  return [
    captioned(
      'ROC',
      'The diagonal is guessing.',
      <RocChart
        title="ROC curves"
        x={shareAxis('Share of true statements flagged')}
        y={shareAxis('Share of false statements flagged')}
        curves={curves}
      />,
    ),
    captioned(
      'Calibration',
      `On the diagonal, a probability means what it says. The slope is ${figure(calibrationSlope)}; a dot's area shows its rows.`,
      <CalibrationChart
        title="Calibration"
        x={shareAxis('Mean probability')}
        y={shareAxis('Share that was false')}
        bins={calibration}
      />,
    ),
    histogram('Probabilities', 'Held-out rows, by class.', shareAxis('Probability'), byClass(probability)),
    histogram('False positives', 'True statements that scored above a half.', shareAxis('Probability', 0.5), [
      { name: 'True statements', counts: falsePositives },
    ]),
    histogram(
      'Length',
      'The last bar also holds all longer texts.',
      { label: 'Words', from: 0, to: length.top },
      byClass(length),
    ),
  ];
}
