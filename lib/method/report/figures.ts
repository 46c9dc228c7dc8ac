import type { Histogram } from '../evaluate/distributions.js';
import type { Evaluation, Performance } from '../evaluate/evaluation.js';
import { type Axis, chart, line, type Scales, STYLES } from './chart.js';
import { html, type Markup } from './markup.js';
import { figure } from './wording.js';

const unitAxis = (label: string): Axis => ({ label, from: 0, to: 1 });

const diagonal = (scales: Scales): Markup =>
  line(
    [
      [0, 0],
      [1, 1],
    ],
    scales,
    { colour: '#bbbbbb', dashes: '3 3' },
  );

const captioned = (title: string, remark: string, svg: Markup): Markup =>
  html`<figure><figcaption><b>${title}.</b> ${remark}</figcaption>${svg}</figure>`;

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

function rocFigure(evaluation: Evaluation): Markup {
  const curves = methodsOf(evaluation).map(([name, { auc, roc }], i) => ({
    name: `${name}: AUC ${figure(auc)}`,
    roc,
    ...STYLES[i],
  }));
  const axes = { x: unitAxis('Share of true statements flagged'), y: unitAxis('Share of false statements flagged') };
  const svg = chart('ROC curves', axes, curves, (scales) => [
    diagonal(scales),
    curves.map((curve) =>
      line(
        curve.roc.map((point) => [point.falsePositiveRate, point.sensitivity]),
        scales,
        curve,
      ),
    ),
  ]);
  return captioned('ROC', 'The diagonal is guessing.', svg);
}

function calibrationFigure({ calibration, calibrationSlope }: Evaluation): Markup {
  const axes = { x: unitAxis('Mean probability'), y: unitAxis('Share that was false') };
  const series = { name: `Slope ${figure(calibrationSlope)}; a dot's area shows its rows`, ...STYLES[0] };
  const most = Math.max(...calibration.map(({ rows }) => rows));
  const svg = chart('Calibration', axes, [series], (scales) => [
    diagonal(scales),
    line(
      calibration.map((bin) => [bin.predicted, bin.observed]),
      scales,
      series,
    ),
    calibration.map(
      ({ predicted, observed, rows }) =>
        html`<circle cx="${scales.x(predicted)}" cy="${scales.y(observed)}" r="${(1 + 6 * Math.sqrt(rows / most)).toFixed(1)}" fill="${series.colour}"/>`,
    ),
  ]);
  return captioned('Calibration', 'On the diagonal, a probability means what it says.', svg);
}

function histogramChart(
  title: string,
  axis: Axis,
  classes: Partial<Pick<Histogram, 'truthful' | 'deceptive'>>,
): Markup {
  const series = [
    { name: 'True statements (left bar)', colour: STYLES[0].colour, counts: classes.truthful ?? [] },
    { name: 'False statements (right bar)', colour: STYLES[1].colour, counts: classes.deceptive ?? [] },
  ].filter(({ counts }) => counts.length > 0);
  const y = { label: 'Rows', from: 0, to: 1.05 * Math.max(5, ...series.flatMap(({ counts }) => counts)) };
  return chart(title, { x: axis, y }, series.length > 1 ? series : [], (scales) =>
    series.map(({ colour, counts }, side) => {
      const bin = (axis.to - axis.from) / counts.length;
      const width = (scales.x(axis.from + bin) - scales.x(axis.from) - 1.5) / series.length;
      return counts.map(
        (count, i) =>
          html`<path fill="${colour}" d="M${scales.x(axis.from + i * bin) + side * width} ${scales.y(0)}V${scales.y(count)}h${width}V${scales.y(0)}z"/>`,
      );
    }),
  );
}

export function figuresOf(evaluation: Evaluation): Markup[] {
  const { probability, length } = evaluation.histograms;
  const falseAlarms = { truthful: probability.truthful.slice(probability.truthful.length / 2) };
  const histogram = (title: string, remark: string, ...data: [Axis, Parameters<typeof histogramChart>[2]]): Markup =>
    captioned(title, remark, histogramChart(title, ...data));
  return [
    rocFigure(evaluation),
    calibrationFigure(evaluation),
    histogram('Probabilities', 'Held-out rows, by class.', unitAxis('Probability'), probability),
    histogram(
      'False positives',
      'True statements that scored above a half.',
      { label: 'Probability', from: 0.5, to: 1 },
      falseAlarms,
    ),
    histogram(
      'Length',
      'The last bar also holds all longer texts.',
      { label: 'Words', from: 0, to: length.top },
      length,
    ),
  ];
}
