import type { LanguageRules, WordClass } from '../pack-rules.js';
import { words } from '../words.js';
import type { Treebanks } from './treebank.js';

/**
 * One analysis of a form. Its kind is `F`inite verb, `I`nfinitive, `G`erund, `P`articiple, singular `N`oun, plural noun
 * (`S`), `A`djective, `X` for any other word, or `U` for one that is written with a capital. In Spanish, `n` and `a`
 * say whether it is more often a noun or an adjective.
 */
export interface DictionaryForm {
  form: string;
  kind: string;
  /** By `lemmaGroup`. */
  lemmas?: Record<string, string>;
}

/** How often each lemma occurs in the treebanks, by `lemmaGroup`. */
export type LemmaCounts = Map<string, Map<string, number>>;

/** All that a pack is made from. Each language exports one as `source`, from `pack/source.ts`. */
export interface LanguageSource {
  treebanks: Treebanks;
  rules: LanguageRules;
  dictionary(lemmas: LemmaCounts): Iterable<DictionaryForm>;
  fineTags(className: string): Pick<WordClass, 'tag' | 'tagByWord'>;
  /** Masked in any letter case, even where they are ordinary words too. */
  sureNames: string[];
  /** Masked in any letter case, unless they are ordinary words too. */
  names: string[];
  /** Ordinary words that are masked whenever they have a capital. */
  givenNames: string[];
  identityTerms: string[];
  /** Capitalised words that are neither people nor places. */
  kept: string[];
}

/** `{ NEG: 'no nunca' }` as `{ no: 'NEG', nunca: 'NEG' }`. */
export function byWord(lists: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(lists).flatMap(([value, list]) => words(list).map((word) => [word, value])));
}

/** A pattern for any one of the listed words. */
export function anyOf(list: string): string {
  return `(?:${words(list).join('|')})`;
}
