import { type Format, formatOf, refuseBinary } from './files/format.js';
import { parsing, Refusal } from './files/refusal.js';
import type { DocumentText, InputFile, Reading } from './files/types.js';

/** The text of a file that holds one document. Each parser is loaded only when its format turns up. */
export async function readDocument(file: InputFile, reading: Reading = {}): Promise<DocumentText> {
  const format = formatOf(file);
  if (format === 'xml') return { text: await (await import('./hearings/decour.js')).readDecourTranscript(file.bytes) };
  if (['text', 'csv', 'json', 'xlsx'].includes(format))
    return { text: refuseBinary((await import('./files/decode.js')).decodeText(file.bytes)) };
  const name = format === 'image' ? 'PNG/JPEG/TIFF' : format.toUpperCase();
  const document = await parsing(name, () => readFormatted(format, file.bytes, reading));
  if (/\p{L}/u.test(document.text)) return document;
  throw new Refusal('no-text', { code: 'empty-document' });
}

async function readFormatted(format: Format, bytes: Uint8Array, reading: Reading): Promise<DocumentText> {
  if (format === 'pdf') return (await import('./pdf/pdf.js')).readPdf(bytes, reading);
  const { readSource } = await import('./scans/pictures.js');
  if (format === 'image') return readSource((await import('./scans/image.js')).openImage(bytes), reading);
  return readSource(await (await import('./office/office.js')).openOffice(format, bytes), reading);
}
