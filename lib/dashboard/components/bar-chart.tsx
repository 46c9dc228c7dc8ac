import type { JSX } from 'preact';
import { common } from '../i18n/common.js';
import { count, percent } from '../i18n/format.js';
import { Chart, type LabelledAxis } from './chart.js';
import { type Column, Table } from './table.js';

interface Series {
  name: string;
  counts: number[];
}

interface Props {
  title: string;
  /** Split evenly among the bins. */
  x: LabelledAxis;
  yLabel: string;
  /** Each series after the first is drawn hollow, so that they differ by more than colour. */
  series: Series[];
  nameOfBin(bin: number): string;
}

/** Below this, the axis would have ticks between whole numbers. */
const LOWEST_TOP = 5;

export function BarChart({ title, x, yLabel, series, nameOfBin }: Props): JSX.Element {
  const bins = [...series[0].counts.keys()];
  const binWidth = (x.to - x.from) / bins.length;
  const barWidth = (0.84 * binWidth) / series.length;
  const top = 1.05 * Math.max(LOWEST_TOP, ...series.flatMap(({ counts }) => counts));
  const columns = series.map(
    ({ name, counts }): Column<number> => ({ heading: name, cell: (bin) => count(counts[bin]), kind: 'number' }),
  );
  return (
    <>
      <Chart title={title} x={x} y={{ label: yLabel, from: 0, to: top, format: count }}>
        {(scales) =>
          series.map(({ counts }, side) =>
            counts.map((value, bin) => {
              const left = x.from + (bin + 0.08) * binWidth + side * barWidth;
              const outline = `M${scales.x(left)} ${scales.y(0)}V${scales.y(value)}H${scales.x(left + barWidth)}V${scales.y(0)}z`;
              return (
                value > 0 && (
                  <path key={bin} class={`series-${side}`} d={outline}>
                    <title>{`${nameOfBin(bin)}: ${count(value)}`}</title>
                  </path>
                )
              );
            }),
          )
        }
      </Chart>
      {series.length > 1 && (
        <ul class="legend">
          {series.map(({ name }, side) => (
            <li key={name} class={`swatch-${side}`}>
              {name}
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>{common.showNumbers}</summary>
        <Table label={title} rows={bins} columns={[{ heading: x.label, cell: nameOfBin }, ...columns]} />
      </details>
    </>
  );
}

export const shareAxis = (label: string): LabelledAxis => ({ label, from: 0, to: 1, format: percent });

/** Counts in equal bins of probability. */
export function Histogram(props: Pick<Props, 'title' | 'yLabel' | 'series'>): JSX.Element {
  const bins = props.series[0].counts.length;
  const nameOfBin = (bin: number): string => `${percent(bin / bins)} – ${percent((bin + 1) / bins)}`;
  return <BarChart {...props} x={shareAxis(common.probability)} nameOfBin={nameOfBin} />;
}
