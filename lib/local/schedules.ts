import { setTimeout as sleep } from 'node:timers/promises';
import { VeripolError } from '../errors.js';
import { DAY_MS } from '../time.js';

/** Milliseconds from `time` to a schedule's next turn, given how long the last turn took. */
export function nextTurn(expression: string, time: number, lastMs: number): number {
  const [, minute, hour] = /^cron\((\d+) (\d+) \* \* \? \*\)$/.exec(expression) ?? [];
  if (hour) return DAY_MS - ((time - (Number(hour) * 60 + Number(minute)) * 60_000) % DAY_MS);
  // Someone at a laptop is watching the overview, and a turn costs nothing: so sooner than the rate, but never busily.
  if (expression === 'rate(1 minute)') return Math.min(60_000, Math.max(2000, 10 * lastMs));
  throw new VeripolError(`Local mode cannot keep the schedule ${expression}.`);
}

/** Runs an EventBridge rule's target until `signal` says stop. A failed turn is in the function's log. */
export async function keepSchedule(
  expression: string,
  target: () => Promise<unknown>,
  signal: AbortSignal,
): Promise<void> {
  let lastMs = 0;
  while (await sleep(nextTurn(expression, Date.now(), lastMs), true, { signal }).catch(() => false)) {
    const start = Date.now();
    await target().catch(() => {});
    lastMs = Date.now() - start;
  }
}
