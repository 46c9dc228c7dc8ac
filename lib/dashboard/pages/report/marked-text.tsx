import type { JSX } from 'preact';
import { effects, explanationWords } from '../../../documents/words/explanation.js';
import { type Span, without } from '../../../method/forms/span.js';
import type { Contribution } from '../../api/types.js';
import { piecesOf } from './marks.js';

interface Props {
  text: string;
  /** The words to mark are chosen over all of `range`, of which `shown` is a part. */
  range?: Span;
  shown?: Span;
  contributions: Contribution[];
  /** What was left unread because it is about a person. */
  personal?: Span[];
}

export function MarkedText({
  text,
  range = { start: 0, end: text.length },
  shown = range,
  contributions,
  personal = [],
}: Props): JSX.Element {
  const unread = personal.map((span) => ({ ...span, effect: 'personal' as const }));
  const read = piecesOf(range, contributions).flatMap((piece) => without(piece, personal));
  const pieces = [...read, ...unread]
    .sort((a, b) => a.start - b.start)
    .map((piece) => ({ ...piece, start: Math.max(piece.start, shown.start), end: Math.min(piece.end, shown.end) }))
    .filter(({ start, end }) => start < end)
    .map(({ start, end, effect }) =>
      effect ? (
        <mark key={start} class={effect} title={effect === 'personal' ? explanationWords.personal : effects[effect]}>
          {text.slice(start, end)}
        </mark>
      ) : (
        text.slice(start, end)
      ),
    );
  return <>{pieces}</>;
}

export function MarkLegend({ hasPersonal }: { hasPersonal?: boolean }): JSX.Element {
  return (
    <ul class="legend">
      {Object.entries({ ...effects, ...(hasPersonal && { personal: explanationWords.personal }) }).map(
        ([effect, words]) => (
          <li key={effect}>
            <mark class={effect}>{words}</mark>
          </li>
        ),
      )}
    </ul>
  );
}
