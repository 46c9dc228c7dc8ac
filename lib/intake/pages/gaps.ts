// Whether a document can be scored although some of its pictures gave no text.
import { type FoundStatement, findStatement } from '../../method/forms/statement.js';
import { LANGUAGES, type Language } from '../../method/languages/register.js';
import { Refusal } from '../files/refusal.js';
import type { Reading } from '../files/types.js';
import type { Flow, Gap } from './types.js';

/** A gap, with its offset in the text. */
export type PlacedGap = Gap & { offset: number };

export function joinPieces({ pieces }: Flow): { text: string; gaps: PlacedGap[] } {
  const gaps: PlacedGap[] = [];
  let text = '';
  for (const piece of pieces) {
    if (typeof piece === 'string') text += text ? piece : piece.trimStart();
    else gaps.push({ ...piece, offset: text.length });
  }
  return { text: text.trimEnd(), gaps };
}

export const languagesOf = ({ language }: Reading): Language[] => (language ? [language] : LANGUAGES);

export function statementIn(text: string, reading: Reading): FoundStatement {
  const found = languagesOf(reading).map((language) => findStatement(text, language, reading));
  return found.find(({ closesAt }) => closesAt !== undefined) ?? found.find(({ isForm }) => isForm) ?? found[0];
}

/** A typed statement of this many characters is no mere caption or heading of a scan. */
const MIN_ILLUSTRATED = 400;

/** Whether a picture is an annex after the closing formula, or a figure with the statement typed around it. */
export function needsNoReading({ offset, isFigure }: PlacedGap, { spans, closesAt }: FoundStatement): boolean {
  if (closesAt !== undefined && offset > closesAt) return true;
  const length = spans.reduce((sum, { start, end }) => sum + end - start, 0);
  return !!isFigure && length >= MIN_ILLUSTRATED && (closesAt !== undefined || offset < spans[spans.length - 1].end);
}

function mayHideStatement(gap: PlacedGap, text: string, found: FoundStatement, hasScannedText: boolean): boolean {
  const { spans, isForm, closesAt } = found;
  if (needsNoReading(gap, found)) return false;
  if (!spans.some(({ start, end }) => end > start)) return true;
  switch (gap.look) {
    case 'passage':
      // Personal details, filled in by hand above the statement.
      return !(isForm && gap.offset < spans[0].start);
    case 'photograph':
      return gap.offset >= text.length && closesAt === undefined && !/[.!?…"”»)]$/.test(text);
    case 'drawing':
      // It could also be a few short lines by hand.
      return closesAt === undefined;
    case 'blank':
      // The back of a scanned sheet is harmless. After a typed cover, an empty scan is one that failed.
      return !hasScannedText && closesAt === undefined;
    default:
      return true;
  }
}

export const pagesOf = (gaps: Gap[]): number[] => [...new Set(gaps.map(({ page }) => page))];

/** Refuses the document if its statement may lie in a gap. */
export function refuseGaps(text: string, gaps: PlacedGap[], found: FoundStatement, hasScannedText: boolean): void {
  const pages = pagesOf(gaps.filter((gap) => mayHideStatement(gap, text, found, hasScannedText)));
  if (pages.length === 0) return;
  const code = pages.length > 1 ? 'illegible-pages' : 'illegible-page';
  throw new Refusal('no-text', { code, values: { pages: pages.join(', ') } });
}
