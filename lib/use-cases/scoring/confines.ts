import { type ChildProcess, execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

export interface Confines {
  seconds: number;
  megabytes: number;
}

export const TYPED_CONFINES: Confines = { seconds: 25, megabytes: 768 };
export const OCR_CONFINES: Confines = { seconds: 600, megabytes: 1280 };
const WATCH_MS = 100;

/** Watches a process until the signal comes, and kills it if it takes too long or too much memory before then. */
export async function killBeyond(
  child: ChildProcess,
  { seconds, megabytes }: Confines,
  signal: AbortSignal,
): Promise<void> {
  const deadline = performance.now() + seconds * 1000;
  let bytes = 0;
  while (performance.now() < deadline && bytes <= megabytes * 2 ** 20) {
    await sleep(WATCH_MS, undefined, { ref: false });
    if (signal.aborted) return;
    bytes = await residentBytes(child.pid as number);
  }
  if (!signal.aborted) child.kill('SIGKILL');
}

/** Lambda has /proc but no `ps`, and macOS the reverse. Windows has neither, so there only the heap is limited. */
async function residentBytes(pid: number): Promise<number> {
  const kilobytes =
    process.platform === 'linux'
      ? readFile(`/proc/${pid}/status`, 'utf8').then((status) => /VmRSS:\s*(\d+)/.exec(status)?.[1])
      : promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]).then(({ stdout }) => stdout);
  return 1024 * Number((await kilobytes.catch(() => 0)) ?? 0);
}
