export const DAY_MS = 86_400_000;

export function now(): string {
  return new Date().toISOString();
}

export function daysBefore(days: number, time: string = now()): string {
  return new Date(Date.parse(time) - days * DAY_MS).toISOString();
}

/** The date, such as 2027-01-31, that a calendar in that zone shows. */
export function dayIn(timeZone: string | undefined, time: string = now()): string {
  return new Date(wallTime(timeZone, Date.parse(time))).toISOString().slice(0, 10);
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(dayIn(name));
  } catch {
    return false;
  }
}

/** Making one costs far more than using it. Swedish writes times nearly as ISO 8601 does. */
const clocks = new Map<string, Intl.DateTimeFormat>();

/** What the clocks of a zone show, as if it were UTC. */
export function wallTime(timeZone: string | undefined, time: number): number {
  if (timeZone === undefined) return time;
  const clock =
    clocks.get(timeZone) ?? new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  return Date.parse(`${clock.format(time).replace(' ', 'T')}Z`);
}

function startOfDay(timeZone: string, midnight: number): number {
  // The zone's offset may change between the first guess and the answer.
  const guess = midnight - (wallTime(timeZone, midnight) - midnight);
  const better = midnight - (wallTime(timeZone, guess) - guess);
  // Where the clocks skip midnight, the day begins at the skip.
  return wallTime(timeZone, better) < midnight ? guess : better;
}

/** Turns bounds that are dates into the first and the last moment of those days in a zone. */
export function withinDays<T extends { from?: string; to?: string }>(timeZone: string | undefined, range: T): T {
  const bound = (value: string | undefined, days: 0 | 1): string | undefined =>
    // Beyond these years, a date is not written with four digits.
    timeZone && value?.length === '2000-01-01'.length && value > '1001' && value < '9999'
      ? new Date(startOfDay(timeZone, Date.parse(value) + days * DAY_MS) - days).toISOString()
      : value;
  return { ...range, from: bound(range.from, 0), to: bound(range.to, 1) };
}
