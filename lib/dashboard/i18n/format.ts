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
export const percent = numbers({ style: 'percent', maximumSignificantDigits: 3 });

const wholePercent = numbers({ style: 'percent' });
const inMegabytes = numbers({ style: 'unit', unit: 'megabyte' });

/** Rounding never turns a probability into a certainty. */
export function probability(value: number): string {
  if (value > 0.99) return `>${wholePercent(0.99)}`;
  return value < 0.01 ? `<${wholePercent(0.01)}` : wholePercent(value);
}

export const megabytes = (bytes: number): string => inMegabytes(bytes / 2 ** 20);

export const dateTime = times({ dateStyle: 'medium', timeStyle: 'short' });
export const exactTime = times({ dateStyle: 'medium', timeStyle: 'long' });
export const utcDay = times({ day: 'numeric', month: 'short', timeZone: 'UTC' });
