// The other end of confined-reader.ts.
import { setFlagsFromString } from 'node:v8';
import type { InputFile, Reading } from '../../intake/files/types.js';
import type { Answer, Reader } from './confined-reader.js';

/** Answers the parent process until it leaves. */
export function serveReading(read: Reader): void {
  // By default V8 would spend longer optimising PDFium than a short PDF takes to read.
  setFlagsFromString('--wasm-tiering-budget=200000000');
  process.on('disconnect', () => process.exit());
  process.on('message', async ({ file, reading }: { file: InputFile; reading: Reading }) => {
    const answer: Answer = await read(file, reading).then(
      (intake) => ({ intake, bytes: process.memoryUsage.rss() }),
      (error: Error) => ({ fault: error.message }),
    );
    process.send?.(answer);
  });
  process.send?.({ ready: true });
}
