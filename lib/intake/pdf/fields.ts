// What people typed onto a PDF. It is no part of the page's content, but lies above it as annotations.
import type { Word } from '../pages/types.js';
import { type Handle, key, type PdfPage, wideString, writtenBox } from './pdfium.js';
import type { View } from './view.js';

// From fpdf_annot.h and fpdf_formfill.h.
const ANNOTATION = { freeText: 3, widget: 20 };
const TICK_FIELDS = [2, 3];
const TEXT_FIELDS = [4, 5, 6];
const HIDDEN = 2;
const POINTS = 10;

function typedText({ pdfium, forms }: PdfPage, annotation: Handle): string {
  if (pdfium._FPDFAnnot_GetFlags(annotation) & HIDDEN) return '';
  const kind = pdfium._FPDFAnnot_GetSubtype(annotation);
  const entry = (name: string): string =>
    wideString(pdfium, (...room) => pdfium._FPDFAnnot_GetStringValue(annotation, key(pdfium, name), ...room));
  if (kind === ANNOTATION.freeText) return entry('Contents');
  if (kind !== ANNOTATION.widget) return '';
  const type = pdfium._FPDFAnnot_GetFormFieldType(forms, annotation);
  if (TICK_FIELDS.includes(type)) return pdfium._FPDFAnnot_IsChecked(forms, annotation) ? '☒' : '';
  if (!TEXT_FIELDS.includes(type)) return '';
  return wideString(pdfium, (...room) => pdfium._FPDFAnnot_GetFormFieldValue(forms, annotation, ...room));
}

/** Each value whole, as one word on the first line of its box, even if the box is too small to show it all. */
export function fieldsOf(pdfPage: PdfPage, view: View, firstOrder: number): Word[] {
  const { pdfium, page } = pdfPage;
  const words: Word[] = [];
  for (let index = 0, count = pdfium._FPDFPage_GetAnnotCount(page); index < count; index++) {
    const annotation = pdfium._FPDFPage_GetAnnot(page, index);
    const text = typedText(pdfPage, annotation).replace(/\r\n?/g, '\n').trim();
    if (text && pdfium._FPDFAnnot_GetRect(annotation, pdfium.scratch)) {
      const { left, top, width, height } = view.area(writtenBox(pdfium));
      const size = POINTS / view.height;
      const baseline = top + (height < 3 * size ? height / 2 + 0.35 * size : 1.2 * size);
      words.push({ text, left, right: left + width, baseline, size, order: firstOrder + index });
    }
    pdfium._FPDFPage_CloseAnnot(annotation);
  }
  return words;
}
