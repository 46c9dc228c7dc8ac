import { constants, inflateSync } from 'node:zlib';
import { LIMITS } from '../files/limits.js';
import { refuseAbove } from '../files/refusal.js';

/** PDFium expands streams without limit, so they are measured first. It never expands images to get text. */
export function refuseHugeStreams(pdf: Buffer): void {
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
