import { type Model, score } from '../../lib/index.js';
import type { GoldSentence, GoldWord } from '../../lib/method/languages/pack-source/treebank.js';
import { isOtherLanguage } from '../../lib/method/text/language-check.js';
import type { LanguagePack } from '../../lib/method/text/pack.js';
import { readSpans } from '../../lib/method/text/read.js';
import type { Word } from '../../lib/method/text/types.js';
import { type PlacedWord, percent, runningText } from './accuracy.js';

const read = (text: string, pack: LanguagePack): Word[] =>
  readSpans(text, [{ start: 0, end: text.length }], pack, []).words;

/**
 * The shares of words that are masked or left unread. Treebanks do not say which proper nouns are people or places, so the unlisted
 * ones include firms, works and institutions, many of which are made of ordinary words.
 */
export function maskedShares(
  sentences: GoldSentence[],
  pack: LanguagePack,
  spell?: (form: string) => string,
): Record<string, number> {
  const { text, words } = runningText(sentences, spell);
  const isMasked = new Uint8Array(text.length);
  const reading = readSpans(text, [{ start: 0, end: text.length }], pack, []);
  for (const { start, end } of [...reading.words.filter(({ masked }) => masked), ...reading.personal])
    isMasked.fill(1, start, end);
  const share = (some: PlacedWord[]): number =>
    percent(some.filter(({ start }) => isMasked[start]).length, some.length);
  const unlisted = words.filter(({ form }) => !pack.vocabulary.typeOf(form).listing?.kind);
  const names = unlisted.filter(({ upos }) => upos === 'PROPN');
  return {
    unlistedProperNouns: share(names),
    ofThemNotOrdinaryWords: share(
      names.filter(({ form }) => !pack.vocabulary.typeOf(form).isCommon && /^\p{Lu}\p{Ll}/u.test(form)),
    ),
    ordinaryWords: share(
      unlisted.filter(({ upos, form }) => ['NOUN', 'VERB', 'ADJ', 'ADV'].includes(upos) && /^\p{Ll}/u.test(form)),
    ),
  };
}

/** The percentage of texts, each of so many sentences, that the pack takes for another language. */
export function otherLanguageShare(sentences: GoldSentence[], length: number, pack: LanguagePack): number {
  const texts = Array.from(
    { length: Math.floor(sentences.length / length) },
    (_, index) => runningText(sentences.slice(index * length, (index + 1) * length)).text,
  );
  const flagged = texts.filter((text) => isOtherLanguage({ words: read(text, pack) }, pack));
  return percent(flagged.length, texts.length);
}

const isFeminine = ({ wordClass, upos, lemma, form }: GoldWord): boolean =>
  form.endsWith('a') && (wordClass.endsWith(':Part') || (upos === 'ADJ' && lemma.endsWith('o')));

/** For each feminine adjective or participle of the treebank, its sentence as it is and with that word in the masculine. */
export function genderPairs(sentences: GoldSentence[]): string[][] {
  return sentences.flatMap((sentence) =>
    sentence.tokens.flatMap((token, at) => {
      if (!isFeminine(token)) return [];
      const tokens = sentence.tokens.with(at, { ...token, form: `${token.form.slice(0, -1)}o` });
      return [[sentence, { ...sentence, tokens }].map((each) => runningText([each]).text)];
    }),
  );
}

/** How often a pair is read differently, and how far it moves a model's probability, in percentage points. */
export function genderResidue(pairs: string[][], pack: LanguagePack, model: Model): Record<string, number> {
  const shown = (text: string): string =>
    read(text, pack)
      .map(({ form, lemma, tag }) => `${form} ${lemma} ${tag}`)
      .join();
  const moves = pairs.flatMap((pair) => {
    const [one, other] = pair.map((text) => score(model, text).probability);
    return one === null || other === null ? [] : [Math.abs(one - other)];
  });
  return {
    pairs: pairs.length,
    readDifferently: percent(pairs.filter(([one, other]) => shown(one) !== shown(other)).length, pairs.length),
    scored: moves.length,
    meanMove: percent(
      moves.reduce((sum, move) => sum + move, 0),
      moves.length,
    ),
    largestMove: percent(Math.max(...moves), 1),
  };
}
