import { existsSync } from 'node:fs';

export interface Timing {
  median: number;
  min: number;
  max: number;
}

export function summarise(milliseconds: number[]): Timing {
  const sorted = milliseconds.toSorted((a, b) => a - b);
  return { median: sorted[sorted.length >> 1], min: sorted[0], max: sorted.at(-1) };
}

/** Wall-clock milliseconds of `work`, after `warmups` runs that are not counted. */
export async function measure(work: () => unknown, { runs = 5, warmups = 1 } = {}): Promise<Timing> {
  const times = [];
  for (let run = -warmups; run < runs; run++) {
    const start = performance.now();
    await work();
    if (run >= 0) times.push(performance.now() - start);
  }
  return summarise(times);
}

const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');
const spread = (time?: Timing) => (time ? `${figure(time.median)} (${figure(time.min)}–${figure(time.max)})` : '');

/** Prints one row of the Markdown table whose heading `run.ts` prints. */
export function report(work: string, ours: Timing, { peer, note = '' }: { peer?: Timing; note?: string } = {}) {
  const ratio = peer ? `${figure(peer.median / ours.median)}x` : '';
  console.log(`| ${work} | ${spread(ours)} | ${spread(peer)} | ${ratio} | ${note} |`);
}

export const peakMegabytes = () => Math.round(process.resourceUsage().maxRSS / 1024);

/** A Python with scikit-learn and spaCy, if `VERIPOL_PEER_PYTHON` names one. */
export const peerPython = existsSync(process.env.VERIPOL_PEER_PYTHON ?? '') && process.env.VERIPOL_PEER_PYTHON;
