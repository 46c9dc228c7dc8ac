import { percent as formatPercent } from '../percent.js';
import { regionalLocale } from './locale.js';

/** Making an Intl formatter costs far more than using one, so each is kept. */
function perLocale<T>(make: (locale: string) => T): () => T {
  const made = new Map<string, T>();
  return () => {
    const locale = regionalLocale();
    if (!made.has(locale)) made.set(locale, make(locale));
    return made.get(locale) as T;
  };
}

function numbers(options: Intl.NumberFormatOptions): (value: number) => string {
  const formatter = perLocale((locale) => new Intl.NumberFormat(locale, options));
  return (value) => formatter().format(value);
}

function times(options: Intl.DateTimeFormatOptions): (iso: string) => string {
  const formatter = perLocale((locale) => new Intl.DateTimeFormat(locale, options));
  return (iso) => formatter().format(new Date(iso));
}

export const count = numbers({});
export const decimal = numbers({ minimumFractionDigits: 3, maximumFractionDigits: 3 });
export const signed = numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2, signDisplay: 'exceptZero' });

const inPercent = numbers({ style: 'percent', maximumFractionDigits: 6 });
const inLocale = (points: number): string => inPercent(points / 100);
const inMegabytes = numbers({ style: 'unit', unit: 'megabyte' });

export const percent = (share: number): string => formatPercent(share, 1, inLocale);

/** In whole points, since a model's probability is no more exact than that, and never as a certainty. */
export function probability(value: number): string {
  if (value > 0.99) return `>${percent(0.99)}`;
  return value < 0.01 ? `<${percent(0.01)}` : formatPercent(value, 0, inLocale);
}

export const megabytes = (bytes: number): string => inMegabytes(bytes / 2 ** 20);

export const dateTime = times({ dateStyle: 'medium', timeStyle: 'short' });
export const exactTime = times({ dateStyle: 'medium', timeStyle: 'long' });
export const utcDay = times({ day: 'numeric', month: 'short', timeZone: 'UTC' });
export const fullDay = times({ dateStyle: 'medium', timeZone: 'UTC' });
