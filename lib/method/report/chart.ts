import { type Content, html, type Markup } from './markup.js';

export interface Axis {
  label: string;
  from: number;
  to: number;
}

/** Turns data into the chart's own coordinates. */
export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

export interface Series {
  name: string;
  colour: string;
  dashes?: string;
}

/** Okabe and Ito's colours, which stay apart for colour-blind readers. Dashes keep lines apart in grey print. */
export const STYLES = [
  { colour: '#0072b2' },
  { colour: '#d55e00', dashes: '6 3' },
  { colour: '#009e73', dashes: '2 2' },
  { colour: '#cc79a7', dashes: '8 3 2 3' },
  { colour: '#555555', dashes: '1 4' },
];

const AREA = { left: 52, right: 388, top: 10, bottom: 250 };
const LEGEND_LINE = 16;

export function ticksOf({ from, to }: Axis): number[] {
  const magnitude = 10 ** Math.floor(Math.log10((to - from) / 6));
  const step = magnitude * ([1, 2, 5].find((factor) => (to - from) / (magnitude * factor) <= 6) ?? 10);
  const first = Math.ceil(from / step);
  return Array.from({ length: Math.floor(to / step + 1e-9) - first + 1 }, (_, i) =>
    Number(((first + i) * step).toPrecision(6)),
  );
}

export const scale =
  ({ from, to }: Axis, start: number, end: number) =>
  (value: number): number =>
    Number((start + ((value - from) / (to - from)) * (end - start)).toFixed(1));

export function line(
  points: [number, number][],
  { x, y }: Scales,
  { colour, dashes = 'none' }: Omit<Series, 'name'>,
): Markup {
  const path = points.map(([a, b]) => `${x(a)},${y(b)}`).join(' ');
  return html`<polyline points="${path}" fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"/>`;
}

function legendOf(series: Series[]): Markup[] {
  return series.map((each, i) => {
    const y = AREA.bottom + 50 + i * LEGEND_LINE;
    const sample = line(
      [
        [AREA.left, y],
        [AREA.left + 28, y],
      ],
      { x: Number, y: Number },
      each,
    );
    return html`${sample}<text x="${AREA.left + 34}" y="${y + 4}">${each.name}</text>`;
  });
}

/** An SVG chart with axes, a grid and a legend. `draw` adds the data. */
export function chart(
  title: string,
  axes: { x: Axis; y: Axis },
  series: Series[],
  draw: (scales: Scales) => Content,
): Markup {
  const { left, right, top, bottom } = AREA;
  const [x, y] = [scale(axes.x, left, right), scale(axes.y, bottom, top)];
  const across = ticksOf(axes.x).map(
    (tick) => html`<path d="M${x(tick)} ${top}V${bottom}" stroke="#e4e4e4"/>
      <text x="${x(tick)}" y="${bottom + 15}" text-anchor="middle">${tick}</text>`,
  );
  const up = ticksOf(axes.y).map(
    (tick) => html`<path d="M${left} ${y(tick)}H${right}" stroke="#e4e4e4"/>
      <text x="${left - 5}" y="${y(tick) + 4}" text-anchor="end">${tick}</text>`,
  );
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 ${bottom + 45 + series.length * LEGEND_LINE}"
    role="img" font-family="system-ui, sans-serif" font-size="11" fill="#222"><title>${title}</title>${across}${up}
    <text x="${(left + right) / 2}" y="${bottom + 32}" text-anchor="middle">${axes.x.label}</text>
    <text transform="translate(12 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${axes.y.label}</text>
    ${draw({ x, y })}${legendOf(series)}</svg>`;
}
