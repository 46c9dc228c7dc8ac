import { floats, type Handle, key, type Pdfium, type PdfPage, wideString, writtenBox } from './pdfium.js';

/** How a run of text is drawn. */
export interface Style {
  size: number;
  /** The direction of writing, in right angles anticlockwise; undefined if it is slanted, as only watermarks are. */
  turns?: number;
  isInvisible: boolean;
  isArtifact: boolean;
  /** Tagged as a header, a footer or a watermark. PDFium does not tell which. */
  isPagination: boolean;
  /** From 0 for white or clear, to 1. */
  darkness: number;
}

/** A character, in the page's own coordinates: points from the bottom left. */
export interface Glyph {
  text: string;
  x: number;
  y: number;
  /** How far it reaches in its direction of writing. */
  advance: number;
  /** What PDFium puts before it. Its line breaks only mean that the drawing jumped. */
  after?: 'space' | 'jump';
  style: Style;
}

const INVISIBLE = 3;
/** In right angles: the text layer of a crooked scan leans by a few degrees. */
const MAX_LEAN = 0.1;

/** A page's characters in the order in which they are drawn. One that has no known meaning is U+FFFD. */
export function glyphsOf({ pdfium, page }: PdfPage): Glyph[] {
  const { scratch } = pdfium;
  const textPage = pdfium._FPDFText_LoadPage(page);
  const glyphs: Glyph[] = [];
  let run: { object: Handle; style: Style } | undefined;
  let after: Glyph['after'];
  for (let index = 0, count = pdfium._FPDFText_CountChars(textPage); index < count; index++) {
    const code = pdfium._FPDFText_GetUnicode(textPage, index);
    // PDFium gives a hyphen at the end of a line a code of its own.
    const isHyphen = code === 0xad || pdfium._FPDFText_IsHyphen(textPage, index) === 1;
    const text = isHyphen ? '-' : String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
    if (text.trim() === '') {
      after = after === 'space' || !'\r\n'.includes(text) ? 'space' : 'jump';
      continue;
    }
    const object = pdfium._FPDFText_GetTextObject(textPage, index);
    if (run?.object !== object) run = { object, style: styleOf(pdfium, textPage, index, object) };
    pdfium._FPDFText_GetLooseCharBox(textPage, index, scratch);
    const box = writtenBox(pdfium);
    pdfium._FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
    const [x, y] = [pdfium.HEAPF64[scratch / 8], pdfium.HEAPF64[scratch / 8 + 1]];
    const advance = [box.right - x, box.top - y, x - box.left, y - box.bottom][run.style.turns ?? 0];
    glyphs.push({ text: code < 0x20 && !isHyphen ? '\ufffd' : text, x, y, advance, after, style: run.style });
    after = undefined;
  }
  pdfium._FPDFText_ClosePage(textPage);
  return glyphs;
}

function styleOf(pdfium: Pdfium, textPage: Handle, index: number, object: Handle): Style {
  const { scratch } = pdfium;
  pdfium._FPDFText_GetMatrix(textPage, index, scratch);
  const [a, b, c, d] = floats(pdfium, 4);
  const fontSize = pdfium._FPDFText_GetFontSize(textPage, index);
  const size = Math.abs((fontSize * (a * d - b * c)) / Math.hypot(a, b)) || 1;
  const angle = Math.atan2(b, a) / (Math.PI / 2) + (fontSize < 0 ? 6 : 4);
  const artifact = artifactMark(pdfium, object);
  return {
    size,
    turns: Math.abs(angle - Math.round(angle)) < MAX_LEAN ? Math.round(angle) % 4 : undefined,
    isInvisible: pdfium._FPDFTextObj_GetTextRenderMode(object) === INVISIBLE,
    isArtifact: artifact !== undefined,
    isPagination: !!artifact && pdfium._FPDFPageObjMark_GetParamValueType(artifact, key(pdfium, 'Subtype')) !== 0,
    darkness: darkness(pdfium, object),
  };
}

function darkness(pdfium: Pdfium, object: Handle): number {
  const { scratch } = pdfium;
  if (!pdfium._FPDFPageObj_GetFillColor(object, scratch, scratch + 4, scratch + 8, scratch + 12)) return 1;
  const [red, green, blue, alpha] = [0, 4, 8, 12].map((offset) => pdfium.HEAPU8[scratch + offset] / 255);
  return (1 - Math.min(red, green, blue)) * alpha;
}

/** The mark with which a tagged PDF says that an object is no part of the content. */
function artifactMark(pdfium: Pdfium, object: Handle): Handle | undefined {
  const { scratch } = pdfium;
  for (let index = pdfium._FPDFPageObj_CountMarks(object) - 1; index >= 0; index--) {
    const mark = pdfium._FPDFPageObj_GetMark(object, index);
    const name = wideString(pdfium, (...room) =>
      pdfium._FPDFPageObjMark_GetName(mark, ...room, scratch) ? pdfium.HEAPU32[scratch / 4] : 0,
    );
    if (name === 'Artifact') return mark;
  }
  return undefined;
}
