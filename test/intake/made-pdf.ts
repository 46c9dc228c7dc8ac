import { deflateSync } from 'node:zlib';
import { render } from '../../lib/intake/pdf/drawings.js';
import { usePdfium } from '../../lib/intake/pdf/pdfium.js';
import { View } from '../../lib/intake/pdf/view.js';
import { readReports } from '../../lib/intake/reports.js';
import { fileOf } from './support.js';

export const STORY = [
  'Que volvía a su casa por la avenida cuando un hombre joven se le acercó',
  'por la espalda y le dio un tirón del bolso, haciéndola caer al suelo.',
  'Que el autor huyó corriendo hacia el parque, sin que pudiera verle la cara.',
  'Que dentro llevaba el teléfono, las llaves y una cartera con dinero.',
];
export const CLOSING = 'Y para que conste se extiende la presente, que firma de conformidad.';

/** Draws a text `top` points from the top of an A4 page. */
export const at = (left, top, text, { size = 11, turn = '1 0 0 1', state = '' } = {}) =>
  `q ${state} BT /F1 ${size} Tf ${turn} ${left} ${842 - top} Tm (${text}) Tj ET Q\n`;

export const lines = (texts, { left = 72, top = 200, ...style } = {}) =>
  texts.map((text, line) => at(left, top + 14 * line, text, style)).join('');

/** Each page is its content, or has a `content`, a grey `picture` with its `matrix`, and more `entries`. */
export function pdfOf(...pages) {
  const objects = ['', '', '<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>'];
  const add = (object) => `${objects.push(object)} 0 R`;
  const stream = (entries, data) => add(`<<${entries}/Length ${data.length}>>\nstream\n${data}\nendstream`);
  const fields = [];
  const kids = pages.map((page) => {
    const {
      content = '',
      picture,
      matrix = '595 0 0 842 0 0',
      entries = '',
      annotations = [],
    } = typeof page === 'string' ? { content: page } : page;
    const image =
      picture &&
      stream(
        `/Subtype/Image/Width ${picture.width}/Height ${picture.height}/ColorSpace/DeviceGray/BitsPerComponent 8/Filter/FlateDecode`,
        deflateSync(picture.pixels).toString('latin1'),
      );
    const contents = stream('', (image ? `q ${matrix} cm /Im Do Q\n` : '') + content);
    const annots = annotations.map(add);
    fields.push(...annots.filter((_, index) => annotations[index].includes('/Widget')));
    const resources = `/Resources<</Font<</F1 3 0 R>>/XObject<<${image ? `/Im ${image}` : ''}>>>>`;
    return add(
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]${resources}/Contents ${contents}/Annots[${annots.join(' ')}]${entries}>>`,
    );
  });
  objects[0] = `<</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[${fields.join(' ')}]>>>>`;
  objects[1] = `<</Type/Pages/Count ${kids.length}/Kids[${kids.join(' ')}]>>`;
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join('');
  return fileOf('a.pdf', Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`, 'latin1'));
}

/** A page as a scanner would see it. */
export function scanOf(content) {
  const { bytes } = pdfOf(content);
  return usePdfium(async (pdfium) => {
    const memory = pdfium.wasmExports.malloc(bytes.length);
    pdfium.HEAPU8.set(bytes, memory);
    const page = pdfium._FPDF_LoadPage(pdfium._FPDF_LoadMemDocument(memory, bytes.length, 0), 0);
    const view = new View({ left: 0, bottom: 0, right: 595, top: 842 }, 0);
    return render({ pdfium, page }, view, { left: 0, top: 0, width: view.width, height: 1 }, { withText: true });
  });
}

/** The one report of a file, or its rejection. */
export async function read(file, reading = {}) {
  const intake = await readReports(file, { language: 'es', ...reading });
  return intake.reports?.[0] ?? intake;
}
