import type { JSX } from 'preact';
import type { Span } from '../../../method/forms/span.js';
import type { Contribution } from '../../api/types.js';
import { effects } from '../../i18n/explanation.js';
import { piecesOf } from './marks.js';

interface Props {
  text: string;
  /** The words to mark are chosen over all of `range`, of which `shown` is a part. */
  range?: Span;
  shown?: Span;
  contributions: Contribution[];
}

export function MarkedText({
  text,
  range = { start: 0, end: text.length },
  shown = range,
  contributions,
}: Props): JSX.Element {
  const pieces = piecesOf(range, contributions)
    .map((piece) => ({ ...piece, start: Math.max(piece.start, shown.start), end: Math.min(piece.end, shown.end) }))
    .filter(({ start, end }) => start < end)
    .map(({ start, end, effect }) =>
      effect ? (
        <mark key={start} class={effect} title={effects[effect]}>
          {text.slice(start, end)}
        </mark>
      ) : (
        text.slice(start, end)
      ),
    );
  return <>{pieces}</>;
}

export function MarkLegend(): JSX.Element {
  return (
    <ul class="legend">
      {Object.entries(effects).map(([effect, words]) => (
        <li key={effect}>
          <mark class={effect}>{words}</mark>
        </li>
      ))}
    </ul>
  );
}
