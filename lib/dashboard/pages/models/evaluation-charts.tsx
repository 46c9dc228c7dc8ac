import type { JSX } from 'preact';
import type { Evaluation } from '../../../method/evaluate/evaluation.js';
import type { Scales } from '../../../method/report/chart.js';
import { Histogram, shareAxis } from '../../components/bar-chart.js';
import { Card } from '../../components/card.js';
import { Chart } from '../../components/chart.js';
import { fill } from '../../i18n/catalogue.js';
import { evaluationWords as t } from '../../i18n/evaluation.js';
import { decimal } from '../../i18n/format.js';
import { cardWords } from '../../i18n/model-card.js';
import { modelWords } from '../../i18n/models.js';

/** A curve, over the diagonal that it is judged against. */
function Curve({ points, scales: { x, y } }: { points: number[][]; scales: Scales }): JSX.Element {
  return (
    <>
      <path class="diagonal" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />
      <polyline class="curve" points={points.map(([across, up]) => `${x(across)},${y(up)}`).join(' ')} />
    </>
  );
}

export function EvaluationCharts({ evaluation }: { evaluation: Evaluation }): JSX.Element {
  const { roc, calibration, calibrationSlope, histograms } = evaluation;
  const mostRows = Math.max(...calibration.map(({ rows }) => rows));
  return (
    <div class="columns thirds">
      <Card title={t.roc}>
        <Chart title={t.roc} x={shareAxis(t.trueFlagged)} y={shareAxis(t.falseFlagged)}>
          {(scales) => (
            <Curve scales={scales} points={roc.map((point) => [point.falsePositiveRate, point.sensitivity])} />
          )}
        </Chart>
        <p class="footnote">{t.rocRemark}</p>
      </Card>
      <Card title={t.calibration}>
        <Chart title={t.calibration} x={shareAxis(t.predicted)} y={shareAxis(t.observed)}>
          {(scales) => (
            <>
              <Curve scales={scales} points={calibration.map(({ predicted, observed }) => [predicted, observed])} />
              {calibration.map(({ predicted, observed, rows }) => (
                <circle
                  key={predicted}
                  class="series-0"
                  cx={scales.x(predicted)}
                  cy={scales.y(observed)}
                  r={1 + 6 * Math.sqrt(rows / mostRows)}
                />
              ))}
            </>
          )}
        </Chart>
        <p class="footnote">{fill(t.calibrationRemark, { slope: decimal(calibrationSlope) })}</p>
      </Card>
      <Card title={t.histogram}>
        <Histogram
          title={t.histogram}
          yLabel={modelWords.texts}
          series={[
            { name: cardWords.labelledTrue, counts: histograms.probability.truthful },
            { name: cardWords.labelledFalse, counts: histograms.probability.deceptive },
          ]}
        />
      </Card>
    </div>
  );
}
