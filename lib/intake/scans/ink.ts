// What a picture looks like, from its pixels alone: OCR cannot tell handwriting from a photograph or from nothing.
import type { Gap } from '../pages/types.js';
import { bySquare, cropped, quantile, type Raster, turned } from './raster.js';

/** On evenly lit paper. */
const INK = 200;
const PAPER = 230;
/** In squares: 9 cm of an A4 page, which a signature or a stamp does not reach. */
const MIN_LINE_LENGTH = 24;

/** Strokes on clean paper. A ruled line is too thin in one direction, and a photograph has no paper between them. */
function isWritten({ width, height, pixels }: Raster): number {
  const [inRow, inColumn] = [new Uint8Array(height), new Uint8Array(width)];
  let [ink, paper] = [0, 0];
  for (let at = 0; at < pixels.length; at++) {
    if (pixels[at] >= PAPER) paper++;
    if (pixels[at] >= INK) continue;
    ink++;
    inRow[Math.floor(at / width)]++;
    inColumn[at % width]++;
  }
  const spreads = (counts: Uint8Array): boolean => counts.filter((count) => count > 1).length > 0.25 * counts.length;
  const isClean = paper > 0.5 * pixels.length && ink > 0.4 * (pixels.length - paper);
  return Number(ink > 0.04 * pixels.length && isClean && spreads(inRow) && spreads(inColumn));
}

/** A grid with 1 in each square that holds writing. The picture must be evenly lit. */
export const writtenSquares = (even: Raster): Raster & { side: number } => bySquare(even, isWritten);

/** The rows of the grid in which a passage of writing lies: two or more long lines close together. */
export function passageRows({ width, height, pixels }: Raster): number[] {
  const long = Array.from({ length: height }, (_, row) => row).filter((row) => {
    const stretches = pixels
      .subarray(row * width, (row + 1) * width)
      .join('')
      .split(/0{3,}/);
    return stretches.some((stretch) => stretch.replaceAll('0', '').length >= MIN_LINE_LENGTH);
  });
  return long.filter((row, index) => long[index + 1] - row <= 4 || row - long[index - 1] <= 4);
}

/** For a picture that gave no text. What is not clearly empty, a photograph or a drawing counts as illegible. */
export function lookOf(raster: Raster, written: Raster): Gap['look'] {
  if ([written, turned(written, 1)].some((grid) => passageRows(grid).length > 0)) return 'illegible';
  // A scanner's lid and a sheet's punched holes darken the rim.
  const [left, top] = [raster.width, raster.height].map((length) => Math.floor(0.06 * length));
  const inner = cropped(raster, left, top, raster.width - 2 * left, raster.height - 2 * top);
  const means = bySquare(inner, ({ pixels }) => pixels.reduce((sum, shade) => sum + shade, 0) / pixels.length).pixels;
  const paper = quantile(means, 0.95);
  const darkerThan = (share: number): Uint8Array => means.filter((shade) => shade < share * paper);
  const isEmpty = darkerThan(0.95).length < 0.004 * means.length && written.pixels.filter(Boolean).length < 20;
  if (isEmpty) return paper > 127 ? 'blank' : 'illegible';
  const dark = darkerThan(0.75);
  const hasTones = dark.length > 0.05 * means.length && quantile(dark, 0.9) - quantile(dark, 0.1) > 0.1 * paper;
  const contrasts = bySquare(inner, ({ pixels }) => quantile(pixels, 0.95) - quantile(pixels, 0.05)).pixels;
  if (hasTones && quantile(contrasts, 0.95) > 0.06 * paper) return 'photograph';
  const isSparse = darkerThan(0.95).length < 0.25 * means.length;
  return isSparse && quantile(contrasts, 0.99) > 0.5 * paper ? 'drawing' : 'illegible';
}
