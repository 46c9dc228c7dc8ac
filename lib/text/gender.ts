import { analysisOf } from './lemmatize.js';
import { STARTS, triggersOf } from './mask-rules.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { tagSentence } from './tagger.js';
import type { Piece, WordType } from './vocabulary.js';

const prepared = oncePerPack(({ rules: { gender }, classes }) => ({
  words: new Map(Object.entries(gender.words)),
  pronouns: new Map(Object.entries(gender.pronouns)),
  agrees: classes.map(({ name, upos }) => upos === 'ADJ' || name.endsWith(':Part')),
}));

/**
 * Tags a sentence as if its gendered words all had one gender, and changes its pieces to match. Endings are known only
 * once the words are tagged; the sentence is then tagged again, so that they leave no trace in their neighbours' tags.
 */
export function tagWithoutGender(sentence: Piece[], pack: LanguagePack): Uint8Array {
  const { words } = prepared(pack);
  for (let at = 0; at < sentence.length; at++) {
    const { type } = sentence[at];
    if (!(triggersOf(type, pack) & STARTS.genderWord)) continue;
    const neutral = words.get(`${sentence[at - 1]?.type.key} ${type.key}`) ?? words.get(type.key);
    if (neutral) sentence[at].type = pack.vocabulary.typeOf(neutral);
  }
  const classes = tagSentence(sentence, pack);
  return pack.rules.gender.endings.length > 0 && foldEndings(sentence, classes, pack)
    ? tagSentence(sentence, pack)
    : classes;
}

function foldEndings(sentence: Piece[], classes: Uint8Array, pack: LanguagePack): boolean {
  const { pronouns, agrees } = prepared(pack);
  let hasChanged = false;
  for (let at = 0; at < sentence.length; at++) {
    const { type } = sentence[at];
    const pronoun = pack.classes[classes[at]].upos === 'PRON' ? pronouns.get(type.form) : undefined;
    const folded = agrees[classes[at]]
      ? masculine(type, classes[at], pack)
      : pronoun && pack.vocabulary.typeOf(pronoun);
    if (!folded) continue;
    sentence[at].type = folded;
    hasChanged = true;
  }
  return hasChanged;
}

function masculine(type: WordType, wordClass: number, pack: LanguagePack): WordType | undefined {
  const { lemma } = analysisOf(type, wordClass, pack);
  if (lemma === type.form) return undefined;
  for (const [feminine, ending] of pack.rules.gender.endings) {
    if (!type.form.endsWith(feminine)) continue;
    const candidate = pack.vocabulary.typeOf(type.form.slice(0, -feminine.length) + ending || type.form);
    if (analysisOf(candidate, wordClass, pack).lemma === lemma) return candidate;
  }
  return undefined;
}
