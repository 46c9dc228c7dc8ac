import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { decimal } from '../../../i18n/format.js';
import type { Evaluation } from '../../../method/evaluate/evaluation.js';
import { CalibrationChart, RocChart } from '../../../method/report/charts/curves.js';
import { evaluationWords as t } from '../../../method/report/words/evaluation.js';
import { cardWords } from '../../../method/report/words/model-card.js';
import { Histogram, shareAxis } from '../../components/bar-chart.js';
import { Card } from '../../components/card.js';
import { modelWords } from '../../i18n/models.js';

export function EvaluationCharts({ evaluation }: { evaluation: Evaluation }): JSX.Element {
  const { roc, calibration, calibrationSlope, histograms } = evaluation;
  return (
    <div class="columns thirds">
      <Card title={t.roc}>
        <RocChart title={t.roc} x={shareAxis(t.trueFlagged)} y={shareAxis(t.falseFlagged)} curves={[{ roc }]} />
        <p class="footnote">{t.rocRemark}</p>
      </Card>
      <Card title={t.calibration}>
        <CalibrationChart
          title={t.calibration}
          x={shareAxis(t.predicted)}
          y={shareAxis(t.observed)}
          bins={calibration}
        />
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
