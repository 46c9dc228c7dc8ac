// What a page shows besides text.
import { luminance, OCR_SIDE, type Raster, rasterOf } from '../scans/raster.js';
import { type Box, floats, type Handle, type Pdfium, type PdfPage } from './pdfium.js';
import type { Area, View } from './view.js';

// From fpdf_edit.h and fpdfview.h.
const OBJECT = { text: 1, path: 2, image: 3, form: 5 };
const BGRX = 3;
const MAX_NESTING = 8;

type Matrix = number[];

export interface Drawings {
  images: Box[];
  /** The segments of all paths. Text that was turned into outlines has thousands. */
  segments: number;
}

/** Visits the objects of a page and of the forms on it, with the matrices that take each to the page, innermost first. */
function eachObject({ pdfium, page }: PdfPage, visit: (object: Handle, type: number, outer: Matrix[]) => void): void {
  const walk = (object: Handle, outer: Matrix[]): void => {
    const type = pdfium._FPDFPageObj_GetType(object);
    visit(object, type, outer);
    if (type !== OBJECT.form || outer.length > MAX_NESTING) return;
    const matrices = [matrixOf(pdfium, object), ...outer];
    for (let index = 0, count = pdfium._FPDFFormObj_CountObjects(object); index < count; index++) {
      walk(pdfium._FPDFFormObj_GetObject(object, index), matrices);
    }
  };
  for (let index = 0, count = pdfium._FPDFPage_CountObjects(page); index < count; index++) {
    walk(pdfium._FPDFPage_GetObject(page, index), []);
  }
}

function matrixOf(pdfium: Pdfium, object: Handle): Matrix {
  pdfium._FPDFPageObj_GetMatrix(object, pdfium.scratch);
  return floats(pdfium, 6);
}

export function drawingsOf(pdfPage: PdfPage): Drawings {
  const { pdfium } = pdfPage;
  const drawings: Drawings = { images: [], segments: 0 };
  eachObject(pdfPage, (object, type, outer) => {
    if (type === OBJECT.path) drawings.segments += pdfium._FPDFPath_CountSegments(object);
    if (type !== OBJECT.image) return;
    // An image fills the unit square of its own matrix.
    const matrices = [matrixOf(pdfium, object), ...outer];
    const corners = [0, 1, 2, 3].map((corner) =>
      matrices.reduce(
        ([x, y], [a, b, c, d, e, f]) => [a * x + c * y + e, b * x + d * y + f],
        [corner & 1, corner >> 1],
      ),
    );
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    drawings.images.push({
      left: Math.min(...xs),
      right: Math.max(...xs),
      bottom: Math.min(...ys),
      top: Math.max(...ys),
    });
  });
  return drawings;
}

/** Draws an area of the page for OCR. Text that was read as text is left out, so that it is not read twice. */
export function render(pdfPage: PdfPage, view: View, area: Area, { withText }: { withText?: boolean }): Raster {
  const { pdfium, page } = pdfPage;
  eachObject(pdfPage, (object, type) => {
    if (type === OBJECT.text && !withText) pdfium._FPDFPageObj_SetIsActive(object, 0);
  });
  const scale = OCR_SIDE / Math.max(area.width, area.height);
  const [left, top, width, height, pageWidth, pageHeight] = [
    area.left,
    area.top,
    area.width,
    area.height,
    view.width,
    1,
  ].map((length) => Math.round(length * scale));
  const bitmap = pdfium._FPDFBitmap_CreateEx(width, height, BGRX, 0, 0);
  if (!bitmap) throw new RangeError('There is no room for the bitmap.');
  pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, width, height, 0xffffffff);
  const rotation = (view.turns + 4 - pdfium._FPDFPage_GetRotation(page)) % 4;
  pdfium._FPDF_RenderPageBitmap(bitmap, page, -left, -top, pageWidth, pageHeight, rotation, 0);
  const bgrx = pdfium.HEAPU8.subarray(pdfium._FPDFBitmap_GetBuffer(bitmap));
  const raster = rasterOf(width, height, (x, y) => {
    const at = 4 * (y * width + x);
    return luminance(bgrx[at + 2], bgrx[at + 1], bgrx[at]);
  });
  pdfium._FPDFBitmap_Destroy(bitmap);
  return raster;
}
