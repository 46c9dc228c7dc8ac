import type { WordClass } from '../languages/pack-rules.js';
import type { LanguagePack } from './pack.js';
import { type Edit, lemmaGroup } from './pack-format.js';
import { type Analysis, isWord, type WordType } from './vocabulary.js';

export const MAX_ENDING_LENGTH = 6;
const INFLECTED = new Set(['VERB', 'AUX', 'NOUN', 'ADJ']);

/** The lemma and tags of a word in one of the pack's classes. The lemma is in lower case. */
export function analysisOf(type: WordType, classNumber: number, pack: LanguagePack): Analysis {
  const known = type.analyses[classNumber];
  if (known) return known;
  const wordClass = pack.classes[classNumber];
  const lemma = lemmaOf(type, wordClass, pack);
  const special = [type.form, lemma].find((word) => Object.hasOwn(wordClass.tagByWord, word));
  const analysis = { lemma, upos: wordClass.upos, tag: special ? wordClass.tagByWord[special] : wordClass.tag };
  type.analyses[classNumber] = analysis;
  return analysis;
}

function applyEdit(form: string, [strip, append]: Edit): string {
  return form.slice(0, form.length - strip) + append;
}

function lemmaOf(type: WordType, { name, upos }: WordClass, { lexicon }: LanguagePack): string {
  const { form, entry } = type;
  const edit = entry?.lemmas?.[name] ?? entry?.lemmas?.[lemmaGroup(upos)];
  if (edit) return applyEdit(form, edit) || form;
  if (!isWord(type) || !INFLECTED.has(upos)) return form;

  // The longest known ending decides, unless a shorter one leads to a word that exists.
  let guess: string | undefined;
  for (let length = Math.min(MAX_ENDING_LENGTH, form.length - 1); length > 0; length--) {
    for (const candidate of lexicon.get('ending', `${name} ${form.slice(-length)}`) ?? []) {
      const lemma = applyEdit(form, candidate);
      if (lemma && lexicon.isCommon(lemma)) return lemma;
      guess ??= lemma;
    }
  }
  return guess || form;
}
