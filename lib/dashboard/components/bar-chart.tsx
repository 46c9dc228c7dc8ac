import type { JSX } from 'preact';
import { count, percent } from '../../i18n/format.js';
import type { Axis } from '../../method/report/charts/axis.js';
import { Bars, type BarsProps } from '../../method/report/charts/bars.js';
import { common } from '../i18n/common.js';
import { type Column, Table } from './table.js';

interface Props extends Pick<BarsProps, 'title' | 'x' | 'series'> {
  yLabel: string;
  nameOfBin(bin: number): string;
}

/** Bars, with their numbers in a table for those who cannot see them. */
export function BarChart({ title, x, yLabel, series, nameOfBin }: Props): JSX.Element {
  const bins = [...series[0].counts.keys()];
  const columns = series.map(
    ({ name, counts }): Column<number> => ({ heading: name, cell: (bin) => count(counts[bin]), kind: 'number' }),
  );
  return (
    <>
      <Bars
        title={title}
        x={x}
        y={{ label: yLabel, format: count }}
        series={series}
        tooltip={(bin, value) => `${nameOfBin(bin)}: ${count(value)}`}
      />
      <details>
        <summary>{common.showNumbers}</summary>
        <Table label={title} rows={bins} columns={[{ heading: x.label, cell: nameOfBin }, ...columns]} />
      </details>
    </>
  );
}

export const shareAxis = (label: string): Axis => ({ label, from: 0, to: 1, format: percent });

/** Counts in equal bins of probability. */
export function Histogram(props: Pick<Props, 'title' | 'yLabel' | 'series'>): JSX.Element {
  const bins = props.series[0].counts.length;
  const nameOfBin = (bin: number): string => `${percent(bin / bins)} – ${percent((bin + 1) / bins)}`;
  return <BarChart {...props} x={shareAxis(common.probability)} nameOfBin={nameOfBin} />;
}
