import { renderToString } from 'preact-render-to-string';
import type { Cohorts } from '../evaluate/cohorts.js';
import type { Axis } from './charts/axis.js';
import { Chart, COLOURS } from './charts/chart.js';

function axisOver(label: string, values: number[]): Axis {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = (most - least) * 0.08 || 1;
  return { label, from: least - margin, to: most + margin };
}

/** Figure 1 of the DeCour paper, as an SVG file. Each hearing is drawn as its mark or, without one, its name. */
export function cohortPlot({ hearings }: Cohorts, marks?: Map<string, string>): string {
  const axes = {
    x: axisOver(
      'Dimension 1',
      hearings.map(({ x }) => x),
    ),
    y: axisOver(
      'Dimension 2',
      hearings.map(({ y }) => y),
    ),
  };
  const legend = ['Hearing', 'Outlier (bold)'].map((name, i) => ({
    name,
    sample: <rect x="14" width="10" height="10" fill={COLOURS[i]} />,
  }));
  return renderToString(
    <Chart title="Multidimensional scaling of the hearings" {...axes} legend={legend}>
      {(scales) =>
        hearings.map(({ group, x, y, outlier }) => (
          <text
            key={group}
            x={scales.x(x)}
            y={scales.y(y) + 3}
            text-anchor="middle"
            font-size="9"
            fill={COLOURS[Number(outlier)]}
            font-weight={outlier ? 'bold' : 'normal'}
          >
            <title>{group}</title>
            {marks?.get(group) ?? group}
          </text>
        ))
      }
    </Chart>,
  );
}
