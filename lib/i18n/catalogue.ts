// Every phrase stands beside its translations, so one that lacks a locale fails the type check.
import { currentLocale, LOCALES } from './locale.js';

type StringForEach<List> = { readonly [Index in keyof List]: string };
export type Phrase = StringForEach<typeof LOCALES>;

/** An object whose properties read in the current locale. Give `Key` to require a phrase for each of its values. */
export function catalogue<Key extends string>(phrases: Record<Key, Phrase>): Readonly<Record<Key, string>> {
  const words = {} as Record<Key, string>;
  for (const [key, phrase] of Object.entries<Phrase>(phrases)) {
    Object.defineProperty(words, key, { enumerable: true, get: () => phrase[LOCALES.indexOf(currentLocale())] });
  }
  return words;
}

/** For fixed English sentences that the server sends. One that is not among `phrases` gives undefined. */
export function translator(phrases: Phrase[]): (english: string) => string | undefined {
  const words = catalogue(Object.fromEntries(phrases.map((phrase) => [phrase[0], phrase])));
  return (english) => lookUp(words, english);
}

/** Looks up a key that the API types only as `string`. An unknown key gives undefined. */
export function lookUp(words: Readonly<Record<string, string>>, key: string): string | undefined {
  return Object.hasOwn(words, key) ? words[key] : undefined;
}

/** Puts values in place of a phrase's `{names}`. */
export function fill(phrase: string, values: Record<string, string | number>): string {
  return phrase.replace(/{(\w+)}/g, (_, name: string) => String(values[name]));
}
