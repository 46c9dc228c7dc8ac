import { setTimeout as sleep } from 'node:timers/promises';
import { VeripolError } from '../errors.js';
import { DAY_MS } from '../time.js';

/** Milliseconds from `time` to a schedule's next invocation, given how long the last one took. */
export function nextDelayMs(expression: string, time: number, lastMs: number): number {
  const [, minute, hour] = /^cron\((\d+) (\d+) \* \* \? \*\)$/.exec(expression) ?? [];
  if (hour) return DAY_MS - ((time - (Number(hour) * 60 + Number(minute)) * 60_000) % DAY_MS);
  // Locally this runs as often as every 2 s, so that the overview is fresh, but takes about a tenth of the time at
  // most.
  if (expression === 'rate(1 minute)') return Math.min(60_000, Math.max(2000, 10 * lastMs));
  throw new VeripolError(`Local mode cannot keep the schedule ${expression}.`);
}

/** Invokes an EventBridge rule's target on schedule until `signal` aborts. Failures are in the function's log. */
export async function runOnSchedule(
  expression: string,
  target: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  let lastMs = 0;
  while (await sleep(nextDelayMs(expression, Date.now(), lastMs), true, { signal }).catch(() => false)) {
    const start = Date.now();
    await target().catch(() => {});
    lastMs = Date.now() - start;
  }
}
