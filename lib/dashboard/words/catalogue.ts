// Every phrase stands beside its translations, so one that lacks a language fails the type check.
import type { Language } from '../../method/text/types.js';

type Phrase = readonly [english: string, spanish: string, italian: string];

const PLACE_IN_PHRASE: Record<Language, 0 | 1 | 2> = { en: 0, es: 1, it: 2 };

let spoken: { language: Language; locale: string } = { language: 'en', locale: 'en' };

export const currentLanguage = (): Language => spoken.language;

/** For numbers and dates: the language with its region, if one is known. */
export const currentLocale = (): string => spoken.locale;

export function setLanguage(language: Language, locale: string = language): void {
  spoken = { language, locale };
}

/** An object whose properties read in the current language. Name `Key` to have every one of a set of words required. */
export function catalogue<Key extends string>(phrases: Record<Key, Phrase>): Readonly<Record<Key, string>> {
  const words = {} as Record<Key, string>;
  for (const [key, phrase] of Object.entries<Phrase>(phrases)) {
    Object.defineProperty(words, key, { enumerable: true, get: () => phrase[PLACE_IN_PHRASE[spoken.language]] });
  }
  return words;
}

/** For fixed English sentences that the server sends. One that is not among `phrases` gives undefined. */
export function translator(phrases: Phrase[]): (english: string) => string | undefined {
  const words = catalogue(Object.fromEntries(phrases.map((phrase) => [phrase[0], phrase])));
  return (english) => lookUp(words, english);
}

/** For a word that the API types as any string. */
export function lookUp(words: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(words, key) ? words[key] : undefined;
}

/** Puts values in place of a phrase's `{names}`. */
export function fill(phrase: string, values: Record<string, string | number>): string {
  return phrase.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
}
