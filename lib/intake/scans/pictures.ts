import { setImmediate } from 'node:timers/promises';
import { LIMITS } from '../files/limits.js';
import { NeedsOcr, refuseAbove } from '../files/refusal.js';
import type { DocumentText, Reading } from '../files/types.js';
import type { Flow, Gap, Page } from '../pages/types.js';
import type { Raster } from './raster.js';
import type { Tesseract } from './tesseract.js';

/** A picture that is large enough to be a scanned page. It is decoded only if OCR is to read it. */
export interface Picture extends Pick<Gap, 'page' | 'isFigure'> {
  raster(tesseract: Tesseract): Raster;
}

/** A document that may hold scans. */
export interface Source {
  pictures: Picture[];
  /** The pages whose text is the result of someone else's OCR. */
  ocrPages?: number[];
  /** Its content, given what is known of each picture. */
  flow(contentOf: (picture: Picture) => Page): Flow;
}

/** A document's text, with its pictures read by OCR. OCR skips those that the typed text shows to be no statement. */
export async function readSource(source: Source, reading: Reading): Promise<DocumentText> {
  const read = new Map<Picture, Page>();
  const flow = (): Flow =>
    source.flow(
      (picture) =>
        read.get(picture) ?? {
          words: [],
          gaps: [{ page: picture.page, isFigure: picture.isFigure, look: 'unseen', top: 0.5 }],
        },
    );
  const typed = flow();
  if (source.pictures.length === 0) return described(typed.pieces.join('').trim(), typed, source.ocrPages ?? [], []);

  const { needsNoReading, joinPieces, languagesOf, pagesOf, refuseGaps, statementIn } = await import(
    '../pages/gaps.js'
  );
  const before = joinPieces(typed);
  const found = statementIn(before.text, reading);
  const wanted = pagesOf(before.gaps.filter((gap) => !needsNoReading(gap, found)));
  refuseAbove(LIMITS.ocrPages, wanted.length, 'scanned pages');
  if (wanted.length > 0 && reading.ocr === false) throw new NeedsOcr();
  for (const picture of source.pictures.filter(({ page }) => wanted.includes(page))) {
    const [{ Tesseract }, { recognise }] = await Promise.all([import('./tesseract.js'), import('./recognise.js')]);
    await Tesseract.use(languagesOf(reading), (tesseract) =>
      read.set(picture, recognise(tesseract, picture.raster(tesseract), picture.page)),
    );
    // A page blocks the thread for seconds. Between pages, the process can learn that it should end.
    await setImmediate();
  }

  const whole = flow();
  const { text, gaps } = joinPieces(whole);
  const scanned = [...read].filter(([, { words }]) => words.length > 0).map(([{ page }]) => page);
  const ocrPages = [...new Set([...(source.ocrPages ?? []), ...scanned])].sort((a, b) => a - b);
  refuseGaps(text, gaps, statementIn(text, reading), ocrPages.length > 0);
  return described(text, whole, ocrPages, pagesOf(gaps.filter(({ look }) => look !== 'blank')));
}

function described(text: string, { header }: Flow, ocrPages: number[], unreadPages: number[]): DocumentText {
  return {
    text,
    ...(header && { header }),
    ...(ocrPages.length > 0 && { ocrPages }),
    ...(unreadPages.length > 0 && { unreadPages }),
  };
}
