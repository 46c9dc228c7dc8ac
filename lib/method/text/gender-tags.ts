import { analysisOf } from './lemmatize.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { peopleOf } from './person-lists.js';
import { tagSentence } from './tagger.js';
import type { Piece, WordType } from './vocabulary.js';

const PARTICIPLE = /[aiu]t[ae]$/;

const prepared = oncePerPack(({ language, rules: { gender }, classes }) => ({
  pronouns: new Map([...Object.entries(gender.pronouns), ...peopleOf(language).pronouns]),
  agrees: classes.map(({ name, upos }) => upos === 'ADJ' || name.endsWith(':Part')),
  introducesNoun: classes.map(({ upos }) => ['DET', 'ADP', 'ADJ', 'NUM'].includes(upos)),
  participle: classes.findIndex(({ name }) => name === 'VERB:Part'),
  adjective: classes.findIndex(({ upos }) => upos === 'ADJ'),
}));

/**
 * Tags a sentence as if its gendered words all had one gender, and changes its pieces to match. Endings are known only
 * once the words are tagged; the sentence is then tagged again, so that they leave no trace in their neighbours' tags.
 */
export function tagWithoutGender(sentence: Piece[], pack: LanguagePack): Uint8Array {
  const classes = tagSentence(sentence, pack);
  return pack.rules.gender.endings.length > 0 && foldEndings(sentence, classes, pack)
    ? tagSentence(sentence, pack)
    : classes;
}

function foldEndings(sentence: Piece[], classes: Uint8Array, pack: LanguagePack): boolean {
  let hasChanged = false;
  for (let at = 0; at < sentence.length; at++) {
    const { type } = sentence[at];
    const folded =
      foldedClitic(type, classes[at], classes[at + 1], pack) ?? foldedWord(type, classes[at], classes[at - 1], pack);
    if (!folded || folded === type) continue;
    sentence[at].type = folded;
    hasChanged = true;
  }
  return hasChanged;
}

function foldedClitic(type: WordType, wordClass: number, classAfter: number, pack: LanguagePack): WordType | undefined {
  const isBeforeVerb = pack.classes[wordClass].upos === 'PRON' && pack.classes[classAfter]?.name.endsWith(':Fin');
  const folded = isBeforeVerb && peopleOf(pack.language).clitics.get(type.key);
  return folded ? pack.vocabulary.typeOf(folded) : undefined;
}

function foldedWord(
  type: WordType,
  wordClass: number,
  classBefore: number | undefined,
  pack: LanguagePack,
): WordType | undefined {
  const { pronouns, agrees, introducesNoun, adjective, participle } = prepared(pack);
  if (agrees[wordClass]) return masculine(type, wordClass, pack);
  const { upos } = pack.classes[wordClass];
  const pronoun = upos === 'PRON' && pronouns.get(type.form);
  if (pronoun) return pack.vocabulary.typeOf(pronoun);
  // The tagger takes "herida" for a noun even in "resultó herida", where nothing introduces one.
  const isBareNoun = upos === 'NOUN' && classBefore !== undefined && !introducesNoun[classBefore];
  if (!isBareNoun) return undefined;
  const asAdjective = /[AP]/.test(type.entry?.kinds ?? '') ? masculine(type, adjective, pack) : undefined;
  // The Italian pack does not know every participle.
  const mayAgree = ['AUX', 'PROPN'].includes(pack.classes[classBefore].upos) && PARTICIPLE.test(type.form);
  return asAdjective ?? (mayAgree ? masculine(type, participle, pack) : undefined);
}

function masculine(type: WordType, wordClass: number, pack: LanguagePack): WordType | undefined {
  const { lemma } = analysisOf(type, wordClass, pack);
  if (lemma === type.form) return undefined;
  for (const [feminine, ending] of pack.rules.gender.endings) {
    if (!type.form.endsWith(feminine)) continue;
    const candidate = pack.vocabulary.typeOf(type.form.slice(0, -feminine.length) + ending || type.form);
    // The Italian pack gives some participles another lemma in each gender.
    const isParticiple = PARTICIPLE.test(type.form) && candidate.entry?.kinds?.includes('P');
    if (isParticiple || analysisOf(candidate, wordClass, pack).lemma === lemma) return candidate;
  }
  return undefined;
}
