import type { LanguagePack } from './pack.js';
import { findPhrase, phrasesOf } from './phrases.js';
import { tokenize } from './tokenize.js';
import type { Span, TextSettings } from './types.js';
import type { Piece } from './vocabulary.js';

/** Cuts a form down to its statement: after the first start marker, and before the first end marker that follows. */
export function findStatement(
  text: string,
  pack: LanguagePack,
  settings: TextSettings,
): { statement: Span; pieces: Piece[] } {
  const all = tokenize(text, pack);
  const opening = findPhrase(all, phrasesOf(settings.startMarkers, pack), 0);
  const closing = findPhrase(all, phrasesOf(settings.endMarkers, pack), opening?.end ?? 0);
  if (!opening && !closing) return { statement: { start: 0, end: text.length }, pieces: all };
  const pieces = all.slice(opening?.end, closing?.first);
  const start = opening ? (pieces[0]?.start ?? all[opening.end - 1].end) : 0;
  return { statement: { start, end: closing ? (pieces.at(-1)?.end ?? start) : text.length }, pieces };
}
