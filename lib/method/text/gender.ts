import { analysisOf } from './lemmatize.js';
import { STARTS, triggersOf } from './mask-rules.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { tagSentence } from './tagger.js';
import type { Piece, WordType } from './vocabulary.js';

const prepared = oncePerPack(({ rules: { gender }, classes }) => ({
  words: new Map(Object.entries(gender.words)),
  pronouns: new Map(Object.entries(gender.pronouns)),
  agrees: classes.map(({ name, upos }) => upos === 'ADJ' || name.endsWith(':Part')),
  introducesNoun: classes.map(({ upos }) => ['DET', 'ADP', 'ADJ', 'NUM'].includes(upos)),
  adjective: classes.findIndex(({ upos }) => upos === 'ADJ'),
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
  let hasChanged = false;
  for (let at = 0; at < sentence.length; at++) {
    const folded = foldedWord(sentence[at].type, classes[at], classes[at - 1], pack);
    if (!folded) continue;
    sentence[at].type = folded;
    hasChanged = true;
  }
  return hasChanged;
}

function foldedWord(
  type: WordType,
  wordClass: number,
  classBefore: number | undefined,
  pack: LanguagePack,
): WordType | undefined {
  const { pronouns, agrees, introducesNoun, adjective } = prepared(pack);
  if (agrees[wordClass]) return masculine(type, wordClass, pack);
  const { upos } = pack.classes[wordClass];
  const pronoun = upos === 'PRON' && pronouns.get(type.form);
  if (pronoun) return pack.vocabulary.typeOf(pronoun);
  // The tagger takes "herida" for a noun even in "resultó herida", where nothing introduces one.
  const isBareNoun = upos === 'NOUN' && classBefore !== undefined && !introducesNoun[classBefore];
  return isBareNoun && /[AP]/.test(type.entry?.kinds ?? '') ? masculine(type, adjective, pack) : undefined;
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
