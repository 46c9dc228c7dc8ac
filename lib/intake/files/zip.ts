import { Unzip, UnzipInflate } from 'fflate';
import { LIMITS } from './limits.js';
import { refuseAbove } from './refusal.js';

// Deflate expands at most about a thousand times, so a slice of this size overshoots the limit by at most 4 MB.
const SLICE_BYTES = 4096;

/** Unzips the entries whose name matches. It counts the bytes that come out, since the declared sizes can lie. */
export function unzip(bytes: Uint8Array, wanted: RegExp, maxBytes: number): Map<string, Buffer> {
  const entries = new Map<string, Buffer>();
  let [count, size] = [0, 0];
  const archive = new Unzip((entry) => {
    refuseAbove(LIMITS.zipEntries, ++count, 'zipped parts');
    if (!wanted.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      refuseAbove(maxBytes, size, 'bytes once unzipped');
      chunks.push(chunk);
      if (isLast) entries.set(entry.name, Buffer.concat(chunks));
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE_BYTES) {
    archive.push(bytes.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= bytes.length);
  }
  return entries;
}
