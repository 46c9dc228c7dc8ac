// Which words of a text are marked for the strongest contributions.
import { strongest } from '../../../documents/describe-result.js';
import type { Span } from '../../../method/forms/span.js';
import type { Contribution } from '../../api/types.js';
import { type Effect, effectOf } from '../../components/effect.js';

export interface Piece extends Span {
  effect?: Effect;
}

/** A contribution below this share of the strongest is not marked. */
const MIN_MARKED_WEIGHT = 0.1;
/** With more of a text marked than this, nothing stands out. */
const MAX_MARKED = 0.3;

/** Spans that do not overlap, in the text's order. A contribution's weight is shared among its occurrences. */
function chooseMarks(range: Span, contributions: Contribution[]): Piece[] {
  // A mark on a full stop tells a reader nothing.
  const candidates = strongest(contributions.filter(({ feature }) => /[\p{L}\p{N}]/u.test(feature)))
    .flatMap(({ logOdds, spans }) =>
      spans.map((span) => ({ ...span, effect: effectOf(logOdds), weight: Math.abs(logOdds) / spans.length })),
    )
    .filter(({ start, end }) => range.start <= start && start < end && end <= range.end)
    .sort((a, b) => b.weight - a.weight);
  const taken = new Uint8Array(range.end);
  const marks: Piece[] = [];
  let room = MAX_MARKED * (range.end - range.start);
  for (const { start, end, effect, weight } of candidates) {
    if (room <= 0 || weight < MIN_MARKED_WEIGHT * candidates[0].weight) break;
    if (taken.subarray(start, end).includes(1)) continue;
    taken.fill(1, start, end);
    room -= end - start;
    marks.push({ start, end, effect });
  }
  return marks.sort((a, b) => a.start - b.start);
}

/** The whole of `range`, cut into marked and plain pieces. */
export function piecesOf(range: Span, contributions: Contribution[]): Piece[] {
  const pieces: Piece[] = [];
  let at = range.start;
  for (const mark of chooseMarks(range, contributions)) {
    pieces.push({ start: at, end: mark.start }, mark);
    at = mark.end;
  }
  return [...pieces, { start: at, end: range.end }].filter(({ start, end }) => start < end);
}
