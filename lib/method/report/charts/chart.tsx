// The charts of the HTML report, of SVG files and of the dashboard. Colours are attributes, so that a chart needs no
// stylesheet; the dashboard's stylesheet overrides them by class.
import type { ComponentChildren, JSX } from 'preact';
import { type Axis, type Scales, scale, ticksOf } from './axis.js';

/** Okabe and Ito's colours, which stay apart for colour-blind readers. */
export const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#555555'];

export interface LegendEntry {
  name: string;
  /** Drawn in a box 24 wide and 10 high. */
  sample: JSX.Element;
}

interface Props {
  title: string;
  x: Axis;
  y: Axis;
  legend?: LegendEntry[];
  children(scales: Scales): ComponentChildren;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [58, 380, 10, 220];
const LEGEND_TOP = BOTTOM + 46;
const LEGEND_LINE = 16;

/** Axes, a grid and a legend. Its child draws the data. */
export function Chart({ title, x, y, legend = [], children }: Props): JSX.Element {
  const scales = { x: scale(x, LEFT, RIGHT), y: scale(y, BOTTOM, TOP) };
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      class="chart"
      viewBox={`0 0 400 ${LEGEND_TOP + legend.length * LEGEND_LINE}`}
      role="img"
      aria-label={title}
      font-family="system-ui, sans-serif"
      font-size="11"
      fill="#222"
    >
      {ticksOf(y).map((tick) => (
        <g key={tick}>
          <path class="grid" stroke="#e4e4e4" d={`M${LEFT} ${scales.y(tick)}H${RIGHT}`} />
          <text x={LEFT - 6} y={scales.y(tick) + 4} text-anchor="end">
            {y.format?.(tick) ?? tick}
          </text>
        </g>
      ))}
      {ticksOf(x).map((tick) => (
        <g key={tick}>
          <path class="grid" stroke="#e4e4e4" d={`M${scales.x(tick)} ${BOTTOM}v4`} />
          <text x={scales.x(tick)} y={BOTTOM + 16} text-anchor="middle">
            {x.format?.(tick) ?? tick}
          </text>
        </g>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={BOTTOM + 36} text-anchor="middle">
        {x.label}
      </text>
      <text transform={`translate(11 ${(TOP + BOTTOM) / 2}) rotate(-90)`} text-anchor="middle">
        {y.label}
      </text>
      {children(scales)}
      {legend.map(({ name, sample }, line) => (
        <g key={name} transform={`translate(${LEFT} ${LEGEND_TOP + line * LEGEND_LINE})`}>
          {sample}
          <text x="30" y="9">
            {name}
          </text>
        </g>
      ))}
    </svg>
  );
}
