import type { LanguagePack } from './pack.js';
import type { Reading } from './types.js';
import { isWord, type WordType } from './vocabulary.js';

const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/gu;

/** Whether the text is mostly in another language. When there is too little to tell, it is not. */
export function isOtherLanguage({ words }: Reading, pack: LanguagePack): boolean {
  return looksForeign(
    words.filter(({ masked }) => !masked).map(({ form }) => pack.vocabulary.typeOf(form)),
    pack,
  );
}

/** Brand names and slips are unknown words too, so it takes another script, or function words of other languages. */
export function looksForeign(types: WordType[], { lexicon, stopWords }: LanguagePack): boolean {
  let [total, known, native, foreign, letters, otherLetters] = [0, 0, 0, 0, 0, 0];
  for (const type of types) {
    if (!isWord(type) || (type.listing?.kind && !type.isCommon)) continue;
    total++;
    letters += type.form.length;
    if (stopWords.has(type.form)) native++;
    if (type.isCommon) known++;
    else {
      if (lexicon.get('foreign', type.form)) foreign++;
      otherLetters += type.form.match(OTHER_SCRIPT)?.length ?? 0;
    }
  }
  if (otherLetters >= 4 && otherLetters > letters / 2) return true;
  // A list of goods with English names is still held together by the language's own articles.
  if (native >= total / 4 && native >= 3 * foreign) return false;
  if (foreign >= 1 && total >= 8 && known < (total >= 15 ? 0.55 : 0.35) * total) return true;
  return foreign >= 2 && foreign >= 0.06 * total && total >= 5 && known < (total >= 15 ? 0.75 : 0.6) * total;
}
