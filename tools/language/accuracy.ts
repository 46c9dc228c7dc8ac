import type { Span } from '../../lib/method/forms/span.js';
import type { GoldSentence, GoldWord } from '../../lib/method/languages/pack-source/treebank.js';
import { analyze } from '../../lib/method/text/analyze.js';
import { analysisOf } from '../../lib/method/text/lemmatize.js';
import type { LanguagePack } from '../../lib/method/text/pack.js';
import { tagSentence } from '../../lib/method/text/tagger.js';
import type { Analysis } from '../../lib/method/text/vocabulary.js';

/** Percentages of the words other than punctuation. Lemmas are compared without regard to letter case. */
export type Accuracy = Record<keyof Analysis, number>;

export type PlacedWord = GoldWord & Span;

export const percent = (part: number, whole: number): number => Number(((100 * part) / whole).toFixed(2));

/** The fine tag that the pack's mapping gives to the treebank's own morphology and lemma. */
function goldTag({ wordClass, form, lemma }: GoldWord, { classes }: LanguagePack): string | undefined {
  const { tag, tagByWord = {} } = classes.find(({ name }) => name === wordClass) ?? {};
  return tagByWord[form.toLowerCase()] ?? tagByWord[lemma.toLowerCase()] ?? tag;
}

function compare(pairs: [GoldWord, Analysis | undefined][], pack: LanguagePack): Accuracy {
  const counted = pairs.filter(([gold]) => gold.upos !== 'PUNCT');
  const share = (agrees: (gold: GoldWord, found: Analysis) => boolean): number =>
    percent(counted.filter(([gold, found]) => found && agrees(gold, found)).length, counted.length);
  return {
    upos: share((gold, found) => gold.upos === found.upos),
    lemma: share((gold, found) => gold.lemma.toLowerCase() === found.lemma.toLowerCase()),
    tag: share((gold, found) => goldTag(gold, pack) === found.tag),
  };
}

/** With the treebank's own words and sentences. */
export function accuracyOnWords(sentences: GoldSentence[], pack: LanguagePack): Accuracy {
  const pairs = sentences.flatMap(({ words }) => {
    const pieces = words.map(({ form }) => ({ start: 0, end: 0, type: pack.vocabulary.typeOf(form) }));
    const classes = tagSentence(pieces, pack);
    return words.map((word, at): [GoldWord, Analysis] => [word, analysisOf(pieces[at].type, classes[at], pack)]);
  });
  return compare(pairs, pack);
}

/** The sentences as one running text, and where each token stands in it. */
export function runningText(
  sentences: GoldSentence[],
  spell: (form: string) => string = String,
): { text: string; words: PlacedWord[] } {
  let text = '';
  const words = sentences.flatMap(({ tokens }) =>
    tokens.map((token, at) => {
      const start = text.length;
      const written = spell(token.form);
      text += token.spaceAfter || at === tokens.length - 1 ? `${written} ` : written;
      return { ...token, start, end: start + written.length };
    }),
  );
  return { text, words };
}

/** From running text, with our own tokens and sentences. A token that we split otherwise counts as wrong. */
export function accuracyOnText(
  sentences: GoldSentence[],
  pack: LanguagePack,
  spell?: (form: string) => string,
): Accuracy {
  const { text, words } = runningText(sentences, spell);
  const found = new Map(analyze(text, pack).map((token) => [`${token.start} ${token.end}`, token]));
  return compare(
    words.map((word) => [word, found.get(`${word.start} ${word.end}`)]),
    pack,
  );
}
