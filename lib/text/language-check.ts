import type { LanguagePack } from './pack.js';
import type { Reading } from './types.js';
import { isWord } from './vocabulary.js';

const OTHER_SCRIPT = /[^\P{L}\p{Script=Latin}]/gu;

/**
 * Whether the text is mostly in another language. Brand names and slips are unknown words too, so it takes function
 * words of other languages, another script, or hardly any known word. When there is too little to tell, it is not.
 */
export function isOtherLanguage({ words }: Reading, { vocabulary, lexicon }: LanguagePack): boolean {
  let [total, known, foreign, letters, otherLetters] = [0, 0, 0, 0, 0];
  for (const { form, masked } of words) {
    const type = masked ? undefined : vocabulary.typeOf(form);
    if (!type || !isWord(type) || type.listing?.kind === 'keep') continue;
    total++;
    letters += form.length;
    if (type.isCommon) known++;
    else {
      if (lexicon.get('foreign', form)) foreign++;
      otherLetters += form.match(OTHER_SCRIPT)?.length ?? 0;
    }
  }
  if (otherLetters >= 4 && otherLetters > letters / 2) return true;
  if (total >= 8 && known < 0.3 * total) return true;
  return foreign >= 3 && foreign >= 0.08 * total && known < 0.75 * total;
}
