export const DAY_MS = 86_400_000;

export function now(): string {
  return new Date().toISOString();
}

export function daysBefore(days: number, time: string = now()): string {
  return new Date(Date.parse(time) - days * DAY_MS).toISOString();
}
