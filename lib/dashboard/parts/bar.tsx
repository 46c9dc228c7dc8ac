import type { JSX } from 'preact';

/** A share from 0 to 1, drawn beside the number that says it. */
export function Bar({ share, from = 0, tone = '' }: { share: number; from?: number; tone?: string }): JSX.Element {
  return (
    <svg class={`bar ${tone}`} aria-hidden="true">
      <rect x={`${100 * from}%`} width={`${100 * (share - from)}%`} height="100%" />
    </svg>
  );
}
