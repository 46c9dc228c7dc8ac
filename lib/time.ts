export const DAY_MS = 86_400_000;

export function now(): string {
  return new Date().toISOString();
}

export function daysBefore(days: number, time: string = now()): string {
  return new Date(Date.parse(time) - days * DAY_MS).toISOString();
}

/** The date, such as 2027-01-31, that a calendar in that zone shows. Swedish writes dates that way. */
export function dayIn(timeZone = 'UTC', time: string = now()): string {
  return new Date(time).toLocaleDateString('sv-SE', { timeZone });
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(dayIn(name));
  } catch {
    return false;
  }
}
