// The locales of the page and of printed documents. They are independent of the languages of the texts that can be read.

/** A phrase lists its translations in this order. */
export const LOCALES = ['en', 'es', 'it'] as const;
export type Locale = (typeof LOCALES)[number];

export const LOCALE_NAMES: Record<Locale, string> = { es: 'Español', en: 'English', it: 'Italiano' };

let current: { locale: Locale; regional: string } = { locale: 'en', regional: 'en' };

export const currentLocale = (): Locale => current.locale;

/** For numbers and dates: the locale with the browser's region, such as `es-MX`, if one is known. */
export const regionalLocale = (): string => current.regional;

export function setLocale(locale: Locale, regional: string = locale): void {
  current = { locale, regional };
}

/** Runs `write` in another locale. It must not be asynchronous, since the locale is shared. */
export function inLocale<T>(locale: Locale, write: () => T): T {
  const before = current;
  setLocale(locale, locale === 'en' ? 'en-GB' : locale);
  try {
    return write();
  } finally {
    current = before;
  }
}

/** For documents about texts in some language. */
export const localeOf = (language: string): Locale => LOCALES.find((locale) => locale === language) ?? 'en';
