// The other end of confined-reader.ts.
import { Worker } from 'node:worker_threads';
import type { InputFile, Reading } from '../../intake/files/types.js';
import type { Answer, Reader } from './confined-reader.js';

/** Runs in a thread of its own, since a parser blocks the main one. It also ends a process whose parent was killed. */
const WATCHDOG = `
const { maxBytes, parent } = require('node:worker_threads').workerData;
setInterval(() => {
  if (process.memoryUsage.rss() > maxBytes || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
}, 50);`;

/** Answers the parent process until it leaves. The limit on memory, in megabytes, is the first argument. */
export function serveReading(read: Reader): void {
  const maxBytes = Number(process.argv[2]) * 2 ** 20;
  new Worker(WATCHDOG, { eval: true, workerData: { maxBytes, parent: process.ppid } }).unref();
  process.on('message', async ({ file, reading }: { file: InputFile; reading: Reading }) => {
    const answer: Answer = await read(file, reading).then(
      // WebAssembly never gives memory back, and the next file must not be charged for this one's.
      (intake) => ({ intake, isSpent: process.memoryUsage.rss() > maxBytes / 2 }),
      (error: Error) => ({ fault: error.message }),
    );
    process.send?.(answer);
  });
  process.send?.({ ready: true });
}
