import type { JSX } from 'preact';
import type { RocPoint } from '../../evaluate/auc.js';
import type { CalibrationBin } from '../../evaluate/distributions.js';
import type { Axis, Scales } from './axis.js';
import { Chart, COLOURS } from './chart.js';

/** Dashes keep lines apart in grey print. */
const DASHES = [undefined, '6 3', '2 2', '8 3 2 3', '1 4'];

interface Frame {
  title: string;
  x: Axis;
  y: Axis;
}

function Line({ series, points }: { series: number; points: number[][] }): JSX.Element {
  return (
    <polyline
      class={`line-${series}`}
      points={points.join(' ')}
      fill="none"
      stroke={COLOURS[series]}
      stroke-width="2"
      stroke-linejoin="round"
      stroke-dasharray={DASHES[series]}
    />
  );
}

function Diagonal({ x, y }: Scales): JSX.Element {
  return <path class="diagonal" stroke="#bbbbbb" stroke-dasharray="4 4" d={`M${x(0)} ${y(0)}L${x(1)} ${y(1)}`} />;
}

const LEGEND_SAMPLE = [
  [0, 5],
  [24, 5],
];

/** Only a curve with a name is in the legend. */
export function RocChart({ curves, ...frame }: Frame & { curves: { name?: string; roc: RocPoint[] }[] }): JSX.Element {
  const legend = curves.flatMap(({ name }, series) =>
    name ? [{ name, sample: <Line series={series} points={LEGEND_SAMPLE} /> }] : [],
  );
  return (
    <Chart {...frame} legend={legend}>
      {({ x, y }) => (
        <>
          <Diagonal x={x} y={y} />
          {curves.map(({ roc }, series) => (
            <Line
              key={series}
              series={series}
              points={roc.map((point) => [x(point.falsePositiveRate), y(point.sensitivity)])}
            />
          ))}
        </>
      )}
    </Chart>
  );
}

export function LineChart({ lines, ...frame }: Frame & { lines: { name: string; points: number[][] }[] }): JSX.Element {
  const legend = lines.map(({ name }, series) => ({ name, sample: <Line series={series} points={LEGEND_SAMPLE} /> }));
  return (
    <Chart {...frame} legend={legend}>
      {({ x, y }) =>
        lines.map(({ name, points }, series) => (
          <Line key={name} series={series} points={points.map(([across, up]) => [x(across), y(up)])} />
        ))
      }
    </Chart>
  );
}

/** A dot's area shows how many rows its bin has. */
export function CalibrationChart({ bins, ...frame }: Frame & { bins: CalibrationBin[] }): JSX.Element {
  const mostRows = Math.max(...bins.map(({ rows }) => rows));
  return (
    <Chart {...frame}>
      {({ x, y }) => (
        <>
          <Diagonal x={x} y={y} />
          <Line series={0} points={bins.map(({ predicted, observed }) => [x(predicted), y(observed)])} />
          {bins.map(({ predicted, observed, rows }) => (
            <circle
              key={predicted}
              class="series-0"
              fill={COLOURS[0]}
              cx={x(predicted)}
              cy={y(observed)}
              r={(1 + 6 * Math.sqrt(rows / mostRows)).toFixed(1)}
            />
          ))}
        </>
      )}
    </Chart>
  );
}
