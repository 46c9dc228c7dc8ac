// The locales of the page itself. They are independent of the languages of the texts that a collection holds.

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
