import * as stopword from 'stopword';
import { fold } from '../../lib/method/languages/fold.js';
import type { LanguageSource } from '../../lib/method/languages/pack-source/source.js';
import type { LanguagePack } from '../../lib/method/text/pack.js';
import type { Listing } from '../../lib/method/text/pack-format.js';
import { tokenize } from '../../lib/method/text/tokenize.js';
import { isWord, type WordType } from '../../lib/method/text/vocabulary.js';

/** The masking lists by folded word or phrase. `pack` has the lexicon that tells which of them are ordinary words too. */
export function listings(source: LanguageSource, pack: LanguagePack): Map<string, Listing> {
  const listed = new Map<string, Listing>();
  const add = (phrase: string, kindOf: (types: WordType[]) => Listing['kind']): void => {
    const all = tokenize(phrase, pack).map(({ type }) => type);
    // The article before a masked word goes with it anyway.
    const types = all.length > 1 && source.rules.masking.articles.includes(all[0].form) ? all.slice(1) : all;
    const keys = types.map(({ key }) => key);
    for (let length = 1; length <= keys.length; length++) {
      const key = keys.slice(0, length).join(' ');
      const more: Listing = length < keys.length ? { continues: true } : { kind: kindOf(types) };
      listed.set(key, { ...listed.get(key), ...more });
    }
  };
  const nameKind = (types: WordType[]): Listing['kind'] => {
    if (types.length === 1 && pack.stopWords.has(types[0].form)) return undefined;
    // Lists are searched without accents, so the village of Bueña must yield to "buena".
    const isOrdinary = (type: WordType): boolean =>
      pack.vocabulary.typeOf(type.key).isCommon || !isWord(type) || type.key.length < 3;
    return types.every((type) => type.isCommon || isOrdinary(type)) ? 'maybe' : 'name';
  };
  // A later list overrides an earlier one.
  for (const name of [...source.names, ...source.givenNames]) add(name, nameKind);
  for (const key of source.givenNames.map(fold)) listed.set(key, { ...listed.get(key), given: true });
  for (const word of source.kept) add(word, () => 'keep');
  for (const name of source.sureNames) add(name, () => 'name');
  for (const term of source.identityTerms) add(term, () => 'term');
  return listed;
}

/** The function words of some sixty languages, less those that this language has too. */
export function foreignWords({ vocabulary }: LanguagePack): Map<string, true> {
  const all: string[] = Object.values(stopword)
    .filter((list) => Array.isArray(list))
    .flat();
  const types = all.map((word) => vocabulary.typeOf(word.toLowerCase()));
  return new Map(types.filter((type) => isWord(type) && !type.isCommon).map(({ form }) => [form, true]));
}
