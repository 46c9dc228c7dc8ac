import type { JSX } from 'preact';

const along = (share: number): string => `${100 * share}%`;

/** A share from 0 to 1, drawn beside the number that says it. */
export function Bar({ share, tone }: { share: number; tone: string }): JSX.Element {
  return (
    <svg class={`bar ${tone}`} aria-hidden="true">
      <rect width={along(share)} height="100%" />
    </svg>
  );
}

/** A share as a dot within its interval. */
export function IntervalBar({ share, interval: [low, high] }: { share: number; interval: number[] }): JSX.Element {
  return (
    <svg class="bar interval" aria-hidden="true">
      <rect x={along(low)} width={along(high - low)} height="100%" rx="3" />
      <circle cx={along(share)} cy="50%" r="6" />
    </svg>
  );
}
