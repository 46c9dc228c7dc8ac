import { LOCALES, type Locale, setLocale } from '../../i18n/locale.js';

const STORAGE_KEY = 'veripol.1.language';

const localeOf = (tag: string | null): Locale | undefined => LOCALES.find((locale) => locale === tag?.split('-')[0]);

/** The locale that was chosen in this browser before, or else the first of the browser's that the page has. */
export function preferredLocale(): Locale {
  return [localStorage.getItem(STORAGE_KEY), ...navigator.languages].map(localeOf).find(Boolean) ?? 'en';
}

export function applyLocale(locale: Locale): void {
  setLocale(
    locale,
    navigator.languages.find((tag) => localeOf(tag) === locale),
  );
  document.documentElement.lang = locale;
}

/** Applies the locale and remembers it for the next visit. */
export function chooseLocale(locale: Locale): void {
  localStorage.setItem(STORAGE_KEY, locale);
  applyLocale(locale);
}
