// Which of a page's text is its content, and whether a part of the page is a scan.
import { MARGIN } from '../pages/furniture.js';
import type { Word } from '../pages/types.js';
import { drawingsOf } from './drawings.js';
import { fieldsOf } from './fields.js';
import { type Glyph, glyphsOf, type Style } from './glyphs.js';
import { type Box, type PdfPage, writtenBox } from './pdfium.js';
import { type Area, View } from './view.js';
import { wordsOf } from './words.js';

export interface PageContent {
  view: View;
  words: Word[];
  /** The words are the invisible text that an OCR program laid over a scan. */
  isOcrLayer?: boolean;
  /** The part of the page that only OCR can read. */
  scan?: { area: Area; withText?: boolean; isFigure?: boolean };
}

/** Shares of the page: less is a crest or a signature, and more is the page itself. */
const MIN_SCAN = 0.12;
const WHOLE_PAGE = 0.6;
/** On a page with nothing typed. */
const MIN_LONE_SCAN = 0.05;
/** Fewer characters than this may be only a stamp or a caption. */
const MIN_TYPED = 200;
const MIN_OUTLINE_SEGMENTS = 1500;

const isInBody = ({ baseline }: Word): boolean => baseline > MARGIN && baseline < 1 - MARGIN;
const lengthOf = (words: Word[]): number => words.reduce((sum, { text }) => sum + text.length, 0);

export function readPage(pdfPage: PdfPage): PageContent {
  const { pdfium, page } = pdfPage;
  pdfium._FPDF_GetPageBoundingBox(page, pdfium.scratch);
  const box = writtenBox(pdfium);
  const { images, segments } = drawingsOf(pdfPage);
  const glyphs = withoutWatermarks(glyphsOf(pdfPage), box, images.length > 0);
  const [visible, invisible] = [false, true].map((is) => glyphs.filter(({ style }) => style.isInvisible === is));
  const view = new View(box, mainDirection(glyphs, box) ?? pdfium._FPDFPage_GetRotation(page));
  // Text that runs another way than the page is a stamp in the margin, or a watermark.
  const upright = (some: Glyph[]): Word[] =>
    wordsOf(
      some.filter(({ style }) => style.turns === view.turns),
      view,
    );
  const fields = fieldsOf(pdfPage, view, glyphs.length);
  const typed = [...upright(visible), ...fields];
  const whole = { left: 0, top: 0, width: view.width, height: 1 };
  if (hasUnknownFont(visible)) return { view, words: fields, scan: { area: whole, withText: true } };

  const isBare = !typed.some(isInBody);
  const picture = pictureArea(images, view, isBare ? MIN_LONE_SCAN : MIN_SCAN);
  const area = picture ?? (isBare && segments >= MIN_OUTLINE_SEGMENTS ? whole : undefined);
  if (!area || isBackground(area, typed)) return { view, words: typed };
  // What is typed in the margins of a scanned page was stamped on it later.
  const isFigure = !isBare && area.width * area.height < WHOLE_PAGE * view.width;
  const words = area.width * area.height >= WHOLE_PAGE * view.width ? typed.filter(isInBody) : typed;
  const layer = upright(invisible);
  return isSoundLayer(layer)
    ? { view, words: [...words, ...layer], isOcrLayer: true }
    : { view, words, scan: { area, isFigure } };
}

/** A level watermark is far larger than the page's text, large and pale, or tagged. */
function withoutWatermarks(glyphs: Glyph[], { top, bottom }: Box, hasPicture: boolean): Glyph[] {
  const sizes = Float32Array.from(glyphs, ({ style }) => style.size).sort();
  // On a scan, the watermark may be all the text that there is.
  const usual = Math.max((top - bottom) / 70, hasPicture && sizes.length < 50 ? 0 : sizes[sizes.length >> 1]);
  const isLarge = ({ size, darkness }: Style): boolean => size > (darkness < 0.45 ? 2 : 3.2) * usual;
  const isCentral = (y: number): boolean => Math.min(top - y, y - bottom) > 0.25 * (top - bottom);
  return glyphs.filter(({ y, style }) => !isLarge(style) && !(style.isPagination && isCentral(y)));
}

/** The direction of most of the text away from the edges, whatever rotation the page declares. */
function mainDirection(glyphs: Glyph[], box: Box): number | undefined {
  const [dx, dy] = [0.1 * (box.right - box.left), 0.1 * (box.top - box.bottom)];
  const counts = [0, 0, 0, 0];
  for (const { x, y, style } of glyphs) {
    const isInside = x > box.left + dx && x < box.right - dx && y > box.bottom + dy && y < box.top - dy;
    // Text at the edges decides only on a page that has no other.
    if (style.turns !== undefined) counts[style.turns] += isInside ? 1 : 0.001;
  }
  const most = Math.max(...counts);
  return most > 0 ? counts.indexOf(most) : undefined;
}

/** A font with no mapping from glyphs to Unicode gives garbled text, though the page looks right. */
function hasUnknownFont(glyphs: Glyph[]): boolean {
  const unknown = glyphs.filter(({ text }) => text === '\ufffd').length;
  return unknown > 10 && unknown > 0.1 * glyphs.length;
}

/** An existing OCR layer is used if it is mostly real words, which it is not for handwriting or a poor scan. */
function isSoundLayer(layer: Word[]): boolean {
  const sound = layer.filter(({ text }) => /^\p{P}*(\p{L}?[\p{Ll}'’]+|\p{Lu}{2,}|\d[\d\p{P}]*)\p{P}*$/u.test(text));
  return lengthOf(layer.filter(isInBody)) >= MIN_TYPED && lengthOf(sound) > 0.85 * lengthOf(layer);
}

/** The rectangle around a page's pictures, if they are large enough for a scan. Some scanners store one as strips. */
function pictureArea(images: Box[], view: View, minShare: number): Area | undefined {
  const shareOf = ({ width, height }: Area): number => (width * height) / view.width;
  const areas = images
    .map((image) => view.area(image))
    .filter((area) => shareOf(area) > minShare / 2 || area.width > 0.5 * view.width);
  if (!(areas.reduce((sum, area) => sum + shareOf(area), 0) >= minShare)) return undefined;
  const [left, top] = [Math.min(...areas.map((area) => area.left)), Math.min(...areas.map((area) => area.top))];
  const right = Math.max(...areas.map((area) => area.left + area.width));
  return { left, top, width: right - left, height: Math.max(...areas.map((area) => area.top + area.height)) - top };
}

/** Whether a picture is a letterhead or a blank form, with the text typed on it. A stamp on a scan stays near an edge. */
function isBackground({ left, top, width, height }: Area, typed: Word[]): boolean {
  const upon = typed.filter(
    (word) =>
      isInBody(word) &&
      word.left >= left &&
      word.left <= left + width &&
      word.baseline >= top &&
      word.baseline <= top + height,
  );
  return lengthOf(upon) >= MIN_TYPED && upon.some(({ baseline }) => baseline > 0.25 && baseline < 0.75);
}
