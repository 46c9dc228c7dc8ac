export interface Axis {
  label: string;
  from: number;
  to: number;
  /** Writes a tick's value. By default it is the plain number. */
  format?(value: number): string;
}

/** Turns data into the chart's own coordinates. */
export interface Scales {
  x(value: number): number;
  y(value: number): number;
}

/** Up to seven round values: multiples of 1, 2 or 5 times a power of ten. */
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
