import { LIMITS } from '../files/limits.js';
import { Refusal, refuseAbove } from '../files/refusal.js';
import type { DocumentText, Reading } from '../files/types.js';
import { layOut } from '../pages/layout.js';
import { placed } from '../pages/place.js';
import type { Page } from '../pages/types.js';
import { type Picture, readSource, type Source } from '../scans/pictures.js';
import { render } from './drawings.js';
import { readPage } from './page.js';
import { type Handle, type Pdfium, type PdfPage, usePdfium } from './pdfium.js';
import { refuseHugeStreams } from './streams.js';

// From fpdfview.h and fpdf_formfill.h.
const ENCRYPTION_ERRORS = [4, 5];
const DYNAMIC_XFA = 2;
/** Room for an `FPDF_FORMFILLINFO` of version 1 with no callbacks. */
const FORM_INFO_BYTES = 256;

export function readPdf(bytes: Uint8Array, reading: Reading): Promise<DocumentText> {
  refuseHugeStreams(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  return usePdfium(async (pdfium) => {
    const memory = pdfium.wasmExports.malloc(FORM_INFO_BYTES + bytes.length);
    pdfium.HEAPU8.fill(0, memory, memory + FORM_INFO_BYTES).set(bytes, memory + FORM_INFO_BYTES);
    pdfium.HEAPU8[memory] = 1;
    const pdf = pdfium._FPDF_LoadMemDocument(memory + FORM_INFO_BYTES, bytes.length, 0);
    const forms = pdf && pdfium._FPDFDOC_InitFormFillEnvironment(pdf, memory);
    try {
      refuseUnopened(pdfium, pdf);
      return await readSource(sourceOf(pdfium, pdf, forms), reading);
    } finally {
      pdfium._FPDFDOC_ExitFormFillEnvironment(forms);
      pdfium._FPDF_CloseDocument(pdf);
      pdfium.wasmExports.free(memory);
    }
  });
}

function refuseUnopened(pdfium: Pdfium, pdf: Handle): void {
  if (!pdf && ENCRYPTION_ERRORS.includes(pdfium._FPDF_GetLastError())) throw Refusal.encrypted();
  if (!pdf) throw new Error('PDFium cannot open the file.');
  // Its only page says "Please wait", to any program but Adobe's.
  if (pdfium._FPDF_GetFormType(pdf) === DYNAMIC_XFA) {
    throw new Refusal('unsupported-format', { code: 'dynamic-pdf' });
  }
  refuseAbove(LIMITS.pages, pdfium._FPDF_GetPageCount(pdf), 'pages');
}

function sourceOf(pdfium: Pdfium, pdf: Handle, forms: Handle): Source {
  const withPage = <T>(index: number, work: (page: PdfPage) => T): T => {
    const page = pdfium._FPDF_LoadPage(pdf, index);
    if (!page) throw new Error('PDFium cannot open a page.');
    try {
      return work({ pdfium, forms, page });
    } finally {
      pdfium._FPDF_ClosePage(page);
    }
  };
  const deadline = performance.now() + LIMITS.pdfSeconds * 1000;
  const pages = Array.from({ length: pdfium._FPDF_GetPageCount(pdf) }, (_, index) => {
    if (performance.now() > deadline) {
      throw new Refusal('too-large', { code: 'slow-pdf', values: { seconds: LIMITS.pdfSeconds } });
    }
    const { view, words, scan, isOcrLayer } = withPage(index, readPage);
    const picture: Picture | undefined = scan && {
      page: index + 1,
      isFigure: scan.isFigure,
      raster: () => withPage(index, (page) => render(page, view, scan.area, scan)),
    };
    return { words, area: scan?.area, picture, isOcrLayer };
  });
  return {
    pictures: pages.flatMap(({ picture }) => picture ?? []),
    ocrPages: pages.flatMap(({ isOcrLayer }, index) => (isOcrLayer ? index + 1 : [])),
    flow: (contentOf) =>
      layOut(
        pages.map(({ words, area, picture }): Page => {
          if (!picture || !area) return { words, gaps: [] };
          const scanned = placed(contentOf(picture), area);
          return { words: [...words, ...scanned.words], gaps: scanned.gaps };
        }),
      ),
  };
}
