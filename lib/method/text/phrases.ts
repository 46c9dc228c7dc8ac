import { type LanguagePack, oncePerPack } from './pack.js';
import { tokenize } from './tokenize.js';
import type { Piece } from './vocabulary.js';

/** A collection's own phrases as folded words, by their first word, the longest first. */
export type Phrases = Map<string, string[][]>;

const compiled = oncePerPack(() => new WeakMap<string[], Phrases>());

/** Phrases are compared word by word, so letter case, accents and spacing do not matter. */
export function phrasesOf(texts: string[], pack: LanguagePack): Phrases {
  const known = compiled(pack).get(texts);
  if (known) return known;
  const phrases: Phrases = new Map();
  const all = texts.map((text) => tokenize(text, pack).map(({ type }) => type.key));
  for (const keys of all.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length)) {
    phrases.set(keys[0], [...(phrases.get(keys[0]) ?? []), keys]);
  }
  compiled(pack).set(texts, phrases);
  return phrases;
}

/** The longest phrase that starts at a token. */
export function phraseAt(pieces: Piece[], phrases: Phrases, first: number): string[] | undefined {
  return phrases
    .get(pieces[first].type.key)
    ?.find((keys) => keys.every((key, at) => pieces[first + at]?.type.key === key));
}

/** The first phrase that starts at `from` or later, as positions in `pieces`. */
export function findPhrase(
  pieces: Piece[],
  phrases: Phrases,
  from: number,
): { first: number; end: number } | undefined {
  for (let first = from; first < pieces.length && phrases.size > 0; first++) {
    const found = phraseAt(pieces, phrases, first);
    if (found) return { first, end: first + found.length };
  }
  return undefined;
}
