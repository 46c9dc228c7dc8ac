import { english } from './en/index.js';
import { spanish } from './es/index.js';
import { italian } from './it/index.js';
import type { LanguageData, Pattern } from './language.js';

/** The languages of texts, each under the name of its folder. */
export const LANGUAGE_DATA = {
  es: spanish,
  it: italian,
  en: english,
} satisfies Record<string, LanguageData>;

export type Language = keyof typeof LANGUAGE_DATA;
export const LANGUAGES = Object.keys(LANGUAGE_DATA) as [Language, ...Language[]];

/** A sheet's headings need not be in the language of its texts, so tables and transcripts are read in all at once. */
export function inEveryLanguage<T>(pick: (language: LanguageData) => T | T[]): T[] {
  return Object.values(LANGUAGE_DATA).flatMap(pick);
}

export function inAnyLanguage(pick: (language: LanguageData) => Pattern): Pattern {
  return `(?:${inEveryLanguage(pick).join('|')})`;
}

/** Wraps work that depends only on a language's data, such as compiling its patterns, so that it is done once. */
export function oncePerLanguage<T>(prepare: (data: LanguageData) => T): (language: Language) => T {
  const prepared = new Map<Language, T>();
  return (language) => {
    if (!prepared.has(language)) prepared.set(language, prepare(LANGUAGE_DATA[language]));
    return prepared.get(language) as T;
  };
}
