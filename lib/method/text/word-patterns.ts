// Compiles the notation of `languages/person-words.ts`, and matches it against tokens.
import type { Phrase, WordList } from '../languages/person-words.js';
import type { Marked, Range } from './marks.js';

/** What stands before a token's spelling in a window, by its `MARK`. */
const SIGNS = ['', '@', '§', '¶', ''];
const SIGN = '[@§¶]?';
const WORDS_AROUND = 12;
const MAX_REMEMBERED_WORDS = 10_000;

const itemsOf = (list: string): string[] => list.split(/\s+/).filter(Boolean);

const anyOf = (choices: string): string =>
  `(?:${choices.replace(/[@§¶]/g, '$&*').replaceAll('*', String.raw`\S*`).replaceAll('_', ` ${SIGN}`)})`;

function sourceOf(item: string, look: '<' | ''): string {
  if (item === '~') return String.raw`(?:[^\s.,;:()¶]+ ){0,4}?`;
  if (item[0] === '=' || item[0] === '!') return `(?${look}${item[0]}${look && ' '}${sourceOf(item.slice(1), look)})`;
  if (item[0] !== '{') return `${SIGN}${anyOf(item)} `;
  const repeats = item.endsWith('+');
  return `(?:${sourceOf(item.slice(1, repeats ? -2 : -1), look)})${repeats ? '{0,4}' : '?'}`;
}

/** Context at the start of a phrase is looked for behind it, and any other ahead. */
const sequenceOf = (items: string[], looksBehind: boolean): string =>
  items.map((item, at) => sourceOf(item, looksBehind && at === 0 ? '<' : '')).join('');

/** Tests one folded word. */
export const wordTest = (list: WordList): RegExp => new RegExp(`^${anyOf(itemsOf(list).join('|'))}$`);

/** Patterns for a window that ends with the phrase, starts with it, or has one of several anywhere. */
export const endingWith = (phrase: Phrase): RegExp => new RegExp(`(?<= )${sequenceOf(itemsOf(phrase), true)}$`);
export const startingWith = (phrase: Phrase): RegExp => new RegExp(`^ ${sequenceOf(itemsOf(phrase), false)}`);
export const containing = (phrases: Phrase[]): RegExp =>
  new RegExp(`(?<= )(?:${phrases.map((phrase) => sequenceOf(itemsOf(phrase), true)).join('|')})`);

/** Some tokens as the patterns see them, with a space on both sides of each. */
export function windowOf({ pieces, marks }: Marked, first: number, end: number): string {
  let words = ' ';
  for (let at = Math.max(0, first); at < Math.min(end, pieces.length); at++)
    words += `${SIGNS[marks[at]]}${pieces[at].type.key} `;
  return words;
}

const countWords = (match: string): number => match.trimStart().split(' ').length - 1;

/** How many of the tokens just before `at` match a pattern from `endingWith`, or -1. */
export function lengthBefore(text: Marked, at: number, pattern: RegExp): number {
  const match = pattern.exec(windowOf(text, at - WORDS_AROUND, at));
  return match ? countWords(match[0]) : -1;
}

/** How many of the tokens from `at` on match a pattern from `startingWith`, or -1. */
export function lengthFrom(text: Marked, at: number, pattern: RegExp): number {
  // The end of a text counts as a full stop.
  const match = pattern.exec(
    `${windowOf(text, at, at + WORDS_AROUND)}${at + WORDS_AROUND > text.pieces.length ? '. ' : ''}`,
  );
  return match ? countWords(match[0]) : -1;
}

/** Splits a list's entry at each `_` that is outside brackets. */
const wordsOfEntry = (entry: string): string[] => entry.split(/_(?![^()]*(?:\([^()]*\)[^()]*)*\))/);

/** A list as phrases. An entry of several words is looked for at the one with most letters, which tends to be the rarest. */
export function phrasesOfList(list: WordList): Phrase[] {
  const entries = itemsOf(list);
  const isSingle = (entry: string): boolean => !entry.includes('_');
  const shortestChoice = (word: string): number =>
    /^[{=!]|_/.test(word) ? -1 : Math.min(...word.split('|').map((choice) => choice.replace(/[^a-z]/g, '').length));
  const several = entries
    .filter((entry) => !isSingle(entry))
    .map((entry) => {
      const words = wordsOfEntry(entry);
      const sizes = words.map(shortestChoice);
      const head = sizes.indexOf(Math.max(...sizes));
      return words.with(head, `<${words[head]}>`).join(' ');
    });
  return [`<${entries.filter(isSingle).join('|')}>`, ...several];
}

interface Anchored<Kind> extends ReturnType<typeof partsOf> {
  kind: Kind;
  headTest?: RegExp;
  patterns?: { before?: RegExp; onward: RegExp };
}

/** A phrase's anchor, and the patterns for what stands before it and for what starts with it. */
export function partsOf(phrase: Phrase): { head: WordList; before: Phrase; onward: Phrase } {
  const [, before, head, after] = /^(.*?)(?:^| )<(\S+)>(.*)$/s.exec(phrase) as string[];
  return { head, before, onward: head + after };
}

/** Finds phrases by the word that each is anchored at. A phrase is compiled only once some anchor has been seen. */
export class PhraseFinder<Kind> {
  readonly #phrases: Anchored<Kind>[];
  readonly #anyHead: RegExp;
  readonly #byHead = new Map<string, Anchored<Kind>[]>();

  constructor(kinds: [Kind, Phrase[]][]) {
    this.#phrases = kinds.flatMap(([kind, phrases]) => phrases.map((phrase) => ({ kind, ...partsOf(phrase) })));
    this.#anyHead = wordTest(this.#phrases.map(({ head }) => head).join(' '));
  }

  /** Whether some phrase is anchored at this folded word. */
  has(key: string): boolean {
    return this.#anyHead.test(key);
  }

  /** The phrases that are anchored at a token. */
  find(text: Marked, at: number): (Range & { kind: Kind })[] {
    const found: (Range & { kind: Kind })[] = [];
    for (const phrase of this.#anchoredAt(text.pieces[at].type.key, SIGNS[text.marks[at]])) {
      phrase.patterns ??= {
        before: phrase.before ? endingWith(phrase.before) : undefined,
        onward: startingWith(phrase.onward),
      };
      const left = phrase.patterns.before ? lengthBefore(text, at, phrase.patterns.before) : 0;
      const right = left < 0 ? -1 : lengthFrom(text, at, phrase.patterns.onward);
      if (right > 0) found.push({ kind: phrase.kind, first: at - left, end: at + right });
    }
    return found;
  }

  #anchoredAt(key: string, sign: string): Anchored<Kind>[] {
    const known = this.#byHead.get(sign + key);
    if (known) return known;
    const phrases = this.#phrases.filter((phrase) => {
      phrase.headTest ??= wordTest(phrase.head);
      return phrase.headTest.test(key) || phrase.headTest.test(sign + key);
    });
    if (this.#byHead.size < MAX_REMEMBERED_WORDS) this.#byHead.set(sign + key, phrases);
    return phrases;
  }
}
