import type { ComponentChildren, JSX } from 'preact';
import { type Axis, type Scales, scale, ticksOf } from '../../method/report/chart.js';

export interface LabelledAxis extends Axis {
  format(value: number): string;
}

interface Props {
  title: string;
  x: LabelledAxis;
  y: LabelledAxis;
  children(scales: Scales): ComponentChildren;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [58, 380, 10, 200];

/** Axes and a grid. Its child draws the data. */
export function Chart({ title, x, y, children }: Props): JSX.Element {
  const scales = { x: scale(x, LEFT, RIGHT), y: scale(y, BOTTOM, TOP) };
  return (
    <svg class="chart" viewBox="0 0 400 242" role="img" aria-label={title}>
      {ticksOf(y).map((tick) => (
        <g key={tick}>
          <path class="grid" d={`M${LEFT} ${scales.y(tick)}H${RIGHT}`} />
          <text x={LEFT - 6} y={scales.y(tick) + 4} text-anchor="end">
            {y.format(tick)}
          </text>
        </g>
      ))}
      {ticksOf(x).map((tick) => (
        <text key={tick} x={scales.x(tick)} y={BOTTOM + 16} text-anchor="middle">
          {x.format(tick)}
        </text>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 36} text-anchor="middle">
        {x.label}
      </text>
      <text transform={`translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)`} text-anchor="middle">
        {y.label}
      </text>
      {children(scales)}
    </svg>
  );
}
