import { pathToFileURL } from 'node:url';
import { removeAccents } from '../../lib/method/languages/fold.js';
import type { WordClass } from '../../lib/method/languages/pack-rules.js';
import { ranked } from '../../lib/method/languages/pack-source/counting.js';
import type { LanguageSource } from '../../lib/method/languages/pack-source/source.js';
import type { GoldSentence, GoldWord } from '../../lib/method/languages/pack-source/treebank.js';
import type { Language } from '../../lib/method/languages/register.js';
import { LANGUAGES } from '../../lib/method/languages/register.js';
import { decodePack, type LanguagePack } from '../../lib/method/text/pack.js';
import { CLITIC_CLASSES } from '../../lib/method/text/spelling.js';
import { packagePath } from '../../lib/package-path.js';
import { encodePack, type LexiconContent } from './encode.js';
import { foreignWords, listings } from './listings.js';
import { type TrainingSentence, trainTagger } from './perceptron.js';
import { countLemmas, endingEdits, wordEntries } from './word-entries.js';

export const SOURCES = {} as Record<Language, LanguageSource>;
for (const language of LANGUAGES) {
  const path = packagePath('lib', 'method', 'languages', language, 'pack', 'source.ts');
  SOURCES[language] = (await import(pathToFileURL(path).href)).source;
}

const MIN_FOR_CLASS = 3;

/** The file of a pack trained on `sentences`. The same input gives the same bytes. */
export function buildPack(language: Language, sentences: GoldSentence[]): Buffer {
  const source = SOURCES[language];
  // Both ways of splitting count, so that "del" and "de el" are each known, and no word counts twice.
  const all = sentences.flatMap(({ words, tokens }) => [
    ...words,
    ...tokens.filter(({ wordClass }) => wordClass.endsWith('+')),
  ]);
  const frequent = ranked(all.map(({ wordClass }) => wordClass)).flatMap(([name, count]) =>
    count >= MIN_FOR_CLASS ? [name] : [],
  );
  // News text has too few imperatives such as "dámelo" to learn their class from, but the speller recognises them.
  const names = [...new Set([...frequent, ...(source.rules.clitics ? Object.values(CLITIC_CLASSES) : [])])];
  const words = all.filter(({ wordClass }) => names.includes(wordClass));
  const classes: WordClass[] = names.map((name) => ({
    name,
    upos: name.replace(/[:+].*/, ''),
    ...source.fineTags(name),
  }));
  const header = { language, classes, rules: source.rules };
  const untrained = (content: LexiconContent): LanguagePack => decodePack(encodePack(header, content, new Map()));
  const entries = (leastLemmaCount: number): LexiconContent['word'] =>
    wordEntries(words, source.dictionary(countLemmas(words, leastLemmaCount)), names);

  const lexicon: LexiconContent = {
    word: entries(1),
    listed: new Map(),
    ending: endingEdits(words),
    foreign: new Map(),
  };
  const wordsOnly = untrained(lexicon);
  lexicon.listed = listings(source, wordsOnly);
  lexicon.foreign = foreignWords(wordsOnly);
  // In training, a lemma that occurs once must look as unknown as a new one will in use.
  const examples = trainingSentences(sentences, untrained({ ...lexicon, word: entries(2) }));
  return encodePack(header, lexicon, trainTagger(examples, classes.length));
}

/** Each sentence as it is written, and once more in one of the other ways that texts arrive in. */
function trainingSentences(sentences: GoldSentence[], { classes, vocabulary }: LanguagePack): TrainingSentence[] {
  const numberOf = ({ wordClass, upos }: GoldWord): number => {
    const exact = classes.findIndex(({ name }) => name === wordClass);
    return exact >= 0
      ? exact
      : Math.max(
          0,
          classes.findIndex((each) => each.upos === upos),
        );
  };
  const example = (words: GoldWord[], spell: (form: string) => string = String): TrainingSentence => ({
    pieces: words.map(({ form }) => ({ start: 0, end: 0, type: vocabulary.typeOf(spell(form)) })),
    classes: words.map(numberOf),
  });
  const spellings = [(form: string): string => form.toUpperCase(), (form: string): string => removeAccents(form)];
  return sentences.flatMap(({ words, tokens }, index) => [
    example(index % 2 === 0 ? words : tokens),
    example(tokens, spellings[(index >> 1) % 2]),
  ]);
}
