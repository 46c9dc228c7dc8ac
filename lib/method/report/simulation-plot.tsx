import { renderToString } from 'preact-render-to-string';
import type { Simulation } from '../review/simulation.js';
import { LineChart } from './charts/curves.js';

const LINES = [
  ['False reports found, by rank', 'ranked', 'found'],
  ['True complainants troubled, by rank', 'ranked', 'troubled'],
  ['False reports found, by lot', 'lot', 'found'],
  ['True complainants troubled, by lot', 'lot', 'troubled'],
] as const;

/** An SVG file. */
export function simulationPlot({ days }: Simulation): string {
  const lines = LINES.map(([name, choice, count]) => ({
    name,
    points: [[0, 0], ...days.map((each) => [each.day, each[choice][count]])],
  }));
  const most = Math.max(1, ...lines.map(({ points }) => points[days.length][1]));
  return renderToString(
    <LineChart
      title="Cases followed up, by rank and by lot"
      x={{ label: 'Day', from: 0, to: days.length }}
      y={{ label: 'Cases so far', from: 0, to: 1.05 * most }}
      lines={lines}
    />,
  );
}
