import type { JSX } from 'preact';
import type { Interval } from '../../method/evaluate/bootstrap.js';

export function withInterval(value: number, interval: Interval, format: (value: number) => string): JSX.Element {
  return (
    <>
      {format(value)} <small>{interval.map(format).join(' – ')}</small>
    </>
  );
}
