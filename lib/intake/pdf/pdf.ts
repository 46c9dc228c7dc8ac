import { constants, inflateSync } from 'node:zlib';
import { getDocumentProxy } from 'unpdf';
import { LIMITS } from '../files/limits.js';
import { parsing, Refusal, refuseAbove } from '../files/refusal.js';
import { bodyText, type Line } from './furniture.js';

type PdfDocument = Awaited<ReturnType<typeof getDocumentProxy>>;
type PdfPage = Awaited<ReturnType<PdfDocument['getPage']>>;

/** The text of a PDF, without page headers, footers and numbers. */
export async function readPdf(bytes: Uint8Array): Promise<string> {
  refuseHugeStreams(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
  const text = bodyText(await parsing('PDF', () => readPages(bytes)));
  if (/\p{L}/u.test(text)) return text;
  throw new Refusal(
    'no-text',
    'The PDF has no text, as with a scan. Run text recognition (OCR) on it, and send it again.',
  );
}

/** PDF.js expands streams without limit, so they are measured first. It never expands images to get text. */
function refuseHugeStreams(pdf: Buffer): void {
  let [size, start] = [0, 0];
  for (let at = pdf.indexOf('stream'); at >= 0; at = pdf.indexOf('stream', start)) {
    const dictionary = pdf.toString('latin1', Math.max(start, at - 500), at);
    const data = at + (pdf[at + 'stream'.length] === 0x0d ? 'stream\r\n' : 'stream\n').length;
    const end = pdf.indexOf('endstream', data);
    if (end < 0) return;
    if (!/\/Subtype\s*\/Image/.test(dictionary)) size += expandedSize(pdf.subarray(data, end));
    refuseAbove(LIMITS.pdfContentBytes, size, 'bytes once expanded');
    start = end + 'endstream'.length;
  }
}

/** A stream can be compressed several times over. */
function expandedSize(stream: Buffer, depth = 0): number {
  const hasZlibHeader = stream.length > 2 && (stream[0] & 0x0f) === 8 && stream.readUInt16BE(0) % 31 === 0;
  if (!hasZlibHeader) return stream.length;
  if (depth > 3) return Number.POSITIVE_INFINITY;
  try {
    const options = { maxOutputLength: LIMITS.pdfContentBytes, finishFlush: constants.Z_SYNC_FLUSH };
    return expandedSize(inflateSync(stream, options), depth + 1);
  } catch (error) {
    return error instanceof RangeError ? Number.POSITIVE_INFINITY : stream.length;
  }
}

async function readPages(bytes: Uint8Array): Promise<Line[][]> {
  const deadline = performance.now() + LIMITS.pdfSeconds * 1000;
  // PDF.js takes over the buffer that it is given, hence the copy.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, isEvalSupported: false }).catch(
    (error: Error) => {
      if (error.name !== 'PasswordException') throw error;
      throw new Refusal('encrypted', 'The PDF is protected by a password. Save a copy without one.');
    },
  );
  try {
    refuseAbove(LIMITS.pages, pdf.numPages, 'pages');
    const pages: Line[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await readLines(await pdf.getPage(number)));
      if (performance.now() > deadline) {
        throw new Refusal(
          'too-large',
          `The PDF takes more than ${LIMITS.pdfSeconds} seconds to read. Send its text instead.`,
        );
      }
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

/** Lines in the order in which they are drawn. A tagged PDF marks its headers and footers as artifacts. */
async function readLines(page: PdfPage): Promise<Line[]> {
  const viewport = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent({ includeMarkedContent: true });
  const lines: Line[] = [];
  const openTags: unknown[] = [];
  for (const item of items) {
    if (!('str' in item)) {
      if (item.type === 'endMarkedContent') openTags.pop();
      else openTags.push('tag' in item && item.tag);
      continue;
    }
    const top = viewport.convertToViewportPoint(item.transform[4], item.transform[5])[1] / viewport.height;
    const size = item.height / viewport.height;
    const last = lines.at(-1);
    if (last && Math.abs(last.top - top) < Math.max(last.size, size) / 2) last.text += item.str;
    else if (item.str.trim()) lines.push({ text: item.str, top, size, isArtifact: openTags.includes('Artifact') });
  }
  return lines;
}
