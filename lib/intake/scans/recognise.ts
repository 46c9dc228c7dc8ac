import type { Page, Word } from '../pages/types.js';
import { lookOf, passageRows, writtenSquares } from './ink.js';
import { cropped, despeckled, evenlyLit, type Raster, sizedForOcr, turned } from './raster.js';
import type { OcrLine, OcrWord, Tesseract } from './tesseract.js';

/** Tesseract's confidence, from 0 to 100. Below the first a word is noise; below the second a page has many errors. */
const MIN_WORD_CONFIDENCE = 55;
const MIN_PAGE_CONFIDENCE = 85;
/** A photograph can show a street's name or a number plate. */
const MIN_PAGE_WORDS = 12;

const wordsOf = (lines: OcrLine[]): OcrWord[] => lines.flatMap(({ words }) => words);
const lengthOf = (words: OcrWord[]): number => words.reduce((sum, { text }) => sum + text.length, 0);
const sureWords = (words: OcrWord[]): OcrWord[] =>
  words.filter(({ text, confidence }) => confidence >= MIN_PAGE_CONFIDENCE && /\p{L}{3}/u.test(text));

function confidenceOf(lines: OcrLine[]): number {
  const words = wordsOf(lines);
  return words.reduce((sum, { text, confidence }) => sum + confidence * text.length, 0) / (lengthOf(words) || 1);
}

/** The words on a picture, whichever way up it lies, and the places where it could not be read. */
export function recognise(tesseract: Tesseract, picture: Raster, page: number): Page {
  const raster = sizedForOcr(despeckled(picture));
  const even = evenlyLit(raster);
  const written = writtenSquares(even);
  const unread = (look = lookOf(raster, written)): Page => ({ words: [], gaps: [{ page, look, top: 0.5 }] });
  if (!written.pixels.includes(1)) return unread();

  const { paragraphs, straight } = tesseract.readPage(turned(even, turnsToUpright(tesseract, even, written)));
  // What Tesseract makes of a signature or a crest is dropped. A poor line inside a good paragraph is text, and stays.
  const lines = paragraphs.flatMap((all) =>
    confidenceOf(all) >= MIN_PAGE_CONFIDENCE ? all : all.filter((line) => confidenceOf([line]) >= MIN_WORD_CONFIDENCE),
  );
  const isPoor = confidenceOf(lines) < MIN_PAGE_CONFIDENCE;
  if (sureWords(wordsOf(lines)).length < MIN_PAGE_WORDS) {
    const look = lookOf(raster, written);
    if (isPoor || look === 'photograph') return unread(look);
  } else if (isPoor) return unread('illegible');

  const left = writtenSquares(without(straight, wordsOf(lines)));
  const tops = passageRows(left).map((row) => (row + 0.5) / left.height);
  return { words: toWords(lines, straight.height), gaps: tops.map((top) => ({ page, look: 'passage', top })) };
}

/** Finds the orientation by reading the picture's densest region in each rotation, until one gives words. */
function turnsToUpright(tesseract: Tesseract, even: Raster, written: Raster & { side: number }): number {
  const [across, down] = [Math.min(20, written.width), Math.min(20, written.height)];
  let best = { count: -1, x: 0, y: 0 };
  for (let y = 0; y + down <= written.height; y += 2) {
    for (let x = 0; x + across <= written.width; x += 2) {
      const count = cropped(written, x, y, across, down).pixels.filter(Boolean).length;
      if (count > best.count) best = { count, x: x * written.side, y: y * written.side };
    }
  }
  const width = Math.min(across * written.side, even.width - best.x);
  const piece = cropped(even, best.x, best.y, width, Math.min(down * written.side, even.height - best.y));
  const sure: number[] = [];
  for (const turns of [0, 1, 2, 3]) {
    const words = wordsOf(tesseract.readBlock(turned(piece, turns)));
    sure.push(lengthOf(sureWords(words)));
    if (sure[turns] > Math.max(20, 0.4 * lengthOf(words))) break;
  }
  return Math.max(...sure) < 8 ? 0 : sure.indexOf(Math.max(...sure));
}

/** The picture with the words that were read painted out. */
function without({ width, height, pixels }: Raster, words: OcrWord[]): Raster {
  const rest = pixels.slice();
  for (const { bbox } of words.filter(({ confidence }) => confidence >= MIN_WORD_CONFIDENCE)) {
    for (let y = bbox.y0; y < bbox.y1; y++) rest.fill(255, y * width + bbox.x0, y * width + bbox.x1);
  }
  return { width, height, pixels: rest };
}

/** A line's words all get its middle's baseline, since a photographed page is never flat. */
function toWords(lines: OcrLine[], height: number): Word[] {
  let order = 0;
  return lines
    .filter(({ baseline: { x0, y0, x1, y1 } }) => Math.abs(y1 - y0) < Math.abs(x1 - x0))
    .flatMap(({ words, baseline, rowAttributes }) =>
      words
        // The rules of a table come out as bars.
        .filter(({ text }) => /[^|_\s]/.test(text))
        .map(({ text, bbox }) => ({
          text,
          left: bbox.x0 / height,
          right: bbox.x1 / height,
          baseline: (baseline.y0 + baseline.y1) / 2 / height,
          size: rowAttributes.rowHeight / height,
          order: order++,
        })),
    );
}
