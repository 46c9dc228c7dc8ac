import { oncePerLanguage } from '../languages/register.js';
import type { LanguagePack } from './pack.js';
import type { Reading } from './types.js';
import { isWord, type WordType } from './vocabulary.js';

const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/gu;

/**
 * To count as a related language, a text needs this many distinct words of it, and this share of such and unknown
 * words.
 */
const MIN_NEIGHBOUR = { words: 2, share: 0.15 };

const neighbourWordsOf = oncePerLanguage(({ neighbourWords }) => ({
  sure: new Set(neighbourWords?.sure.split(' ')),
  doubtful: new Set(neighbourWords?.doubtful.split(' ')),
}));

/** Whether the text is mostly in another language. When there is too little to tell, it is not. */
export function isOtherLanguage({ words }: Pick<Reading, 'words'>, pack: LanguagePack): boolean {
  const types = words.filter(({ masked }) => !masked).map(({ form }) => pack.vocabulary.typeOf(form));
  return looksForeign(types, pack);
}

function looksLikeNeighbour(types: WordType[], { language }: LanguagePack): boolean {
  const { sure, doubtful } = neighbourWordsOf(language);
  if (sure.size === 0) return false;
  // An elided article counts as a word by itself: the `l'` of `l'hora`.
  const found = new Set(
    types.map(({ key }) => (key[1] === "'" ? key.slice(0, 2) : key)).filter((key) => sure.has(key)),
  );
  if (found.size < MIN_NEIGHBOUR.words) return false;
  const words = types.filter(isWord);
  const strange = words.filter(
    ({ key, isCommon, listing }) => sure.has(key) || doubtful.has(key) || (!isCommon && !listing?.kind),
  );
  return strange.length >= MIN_NEIGHBOUR.share * words.length;
}

/**
 * Brand names and typos are unknown words too, so this requires another script or another language's function words.
 */
export function looksForeign(types: WordType[], pack: LanguagePack): boolean {
  if (looksLikeNeighbour(types, pack)) return true;
  const { lexicon, stopWords } = pack;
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
