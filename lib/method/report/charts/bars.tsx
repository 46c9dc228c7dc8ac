import type { ComponentChildren, JSX } from 'preact';
import type { Axis, Scales } from './axis.js';
import { Chart, COLOURS } from './chart.js';

export interface BarsProps {
  title: string;
  /** Split evenly among the bins. */
  x: Axis;
  y: Pick<Axis, 'label' | 'format'>;
  /** One or two. The second is drawn hollow, so that they differ by more than colour. */
  series: { name: string; counts: number[] }[];
  tooltip?(bin: number, count: number): string;
}

/** Below this, the axis would have ticks between whole numbers. */
const LOWEST_TOP = 5;
/** The share of a bin's width that is left empty on each side. */
const GAP = 0.08;
const PAINTS = [{ fill: COLOURS[0] }, { fill: '#fdf1e8', stroke: COLOURS[1] }];

function Bar({
  side,
  outline,
  children,
}: {
  side: number;
  outline: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <path class={`series-${side}`} {...PAINTS[side]} d={outline}>
      {children}
    </path>
  );
}

/** Counts in equal bins, with the series side by side. */
export function Bars({ title, x, y, series, tooltip }: BarsProps): JSX.Element {
  const binWidth = (x.to - x.from) / series[0].counts.length;
  const barWidth = ((1 - 2 * GAP) * binWidth) / series.length;
  const top = 1.05 * Math.max(LOWEST_TOP, ...series.flatMap(({ counts }) => counts));
  const legend = series.map(({ name }, side) => ({ name, sample: <Bar side={side} outline="M14 0h10v10h-10z" /> }));
  const outlineOf = (scales: Scales, side: number, bin: number, count: number): string => {
    const left = x.from + (bin + GAP) * binWidth + side * barWidth;
    return `M${scales.x(left)} ${scales.y(0)}V${scales.y(count)}H${scales.x(left + barWidth)}V${scales.y(0)}z`;
  };
  return (
    <Chart title={title} x={x} y={{ ...y, from: 0, to: top }} legend={series.length > 1 ? legend : []}>
      {(scales) =>
        series.map(({ counts }, side) =>
          counts.map(
            (count, bin) =>
              count > 0 && (
                <Bar key={bin} side={side} outline={outlineOf(scales, side, bin, count)}>
                  {tooltip && <title>{tooltip(bin, count)}</title>}
                </Bar>
              ),
          ),
        )
      }
    </Chart>
  );
}
