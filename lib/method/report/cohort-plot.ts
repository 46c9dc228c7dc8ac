import type { Cohorts } from '../evaluate/cohorts.js';
import { type Axis, chart, STYLES } from './chart.js';
import { html } from './markup.js';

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
  const legend = [
    { name: 'Hearing', colour: STYLES[0].colour },
    { name: 'Outlier (bold)', colour: STYLES[1].colour },
  ];
  return chart('Multidimensional scaling of the hearings', axes, legend, (scales) =>
    hearings.map(
      ({ group, x, y, outlier }) =>
        html`<text x="${scales.x(x)}" y="${scales.y(y) + 3}" text-anchor="middle" font-size="9"
          fill="${legend[Number(outlier)].colour}" font-weight="${outlier ? 'bold' : 'normal'}"
          ><title>${group}</title>${marks?.get(group) ?? group}</text>`,
    ),
  ).source;
}
