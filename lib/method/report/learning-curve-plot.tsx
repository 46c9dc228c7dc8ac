import { renderToString } from 'preact-render-to-string';
import type { LearningPoint } from '../evaluate/evaluation.js';
import { LineChart } from './charts/curves.js';

/** An SVG file. */
export function learningCurvePlot(points: LearningPoint[]): string {
  const line = (name: string, value: (point: LearningPoint) => number): { name: string; points: number[][] } => ({
    name,
    points: points.map((point) => [point.rows, value(point)]),
  });
  const lowest = Math.min(0.5, ...points.map(({ aucInterval }) => aucInterval[0]));
  return renderToString(
    <LineChart
      title="Learning curve"
      x={{ label: 'Labelled texts in training', from: 0, to: points[points.length - 1].rows }}
      y={{ label: 'AUC', from: lowest, to: 1 }}
      lines={[
        line('Held-out AUC', ({ auc }) => auc),
        line('Lower end of its 95% interval', ({ aucInterval }) => aucInterval[0]),
        line('Upper end', ({ aucInterval }) => aucInterval[1]),
      ]}
    />,
  );
}
