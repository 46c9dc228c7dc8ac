import { LANGUAGES, type Language } from '../../method/text/types.js';
import { setLanguage } from './catalogue.js';

const STORAGE_KEY = 'veripol.1.language';

const languageOf = (locale: string | null): Language | undefined =>
  LANGUAGES.find((language) => language === locale?.split('-')[0]);

/** The one that was chosen here before, or else the first of the browser's that the page speaks. */
export function preferredLanguage(): Language {
  return [localStorage.getItem(STORAGE_KEY), ...navigator.languages].map(languageOf).find(Boolean) ?? 'en';
}

export function speak(language: Language): void {
  setLanguage(
    language,
    navigator.languages.find((locale) => languageOf(locale) === language),
  );
  document.documentElement.lang = language;
}

export function chooseLanguage(language: Language): void {
  localStorage.setItem(STORAGE_KEY, language);
  speak(language);
}
