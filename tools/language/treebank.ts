import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Language } from '../../lib/method/text/types.js';
import { packagePath } from '../../lib/package-path.js';

export interface GoldWord {
  form: string;
  lemma: string;
  upos: string;
  /** The name of its `WordClass`. */
  wordClass: string;
}

export interface GoldSentence {
  /** As the treebank splits them: `de`, `el`. */
  words: GoldWord[];
  /** As they are written: `del`, with the lemma and universal tag of its first word. */
  tokens: (GoldWord & { spaceAfter: boolean })[];
}

/** Only treebanks under CC BY or CC BY-SA are trained on. The test sets serve for nothing but the final figures. */
export const TREEBANKS: Record<Language, { train: string[]; test: string }> = {
  es: {
    train: ['Spanish-AnCora/es_ancora-ud-dev', 'Spanish-COSER/es_coser-ud-test'],

    test: 'Spanish-AnCora/es_ancora-ud-test-half',
  },
  it: {
    train: [
      ...['train', 'dev', 'test'].map((part) => `Italian-MarkIT/it_markit-ud-${part}`),
      ...['train', 'test'].map((part) => `Italian-ParlaMint/it_parlamint-ud-${part}`),
      ...['train', 'dev', 'test'].map((part) => `Italian-TWITTIRO/it_twittiro-ud-${part}`),
      'Italian-Valico/it_thvalico-ud-test',
      'Italian-PUD/it_pud-ud-test',
    ],

    test: 'Italian-ISDT/it_isdt-ud-dev',
  },
  en: { train: ['English-EWT/en_ewt-ud-train'], test: 'English-EWT/en_ewt-ud-dev' },
};

export const SPANISH_WORD_SOURCES = [
  'Spanish-GSD/es_gsd-ud-dev',
  'Spanish-GSD/es_gsd-ud-test',
  'Spanish-PUD/es_pud-ud-test',
];

/** The Italian PUD treebank gives the verb's form only in its own tags. */
const VERB_FORMS: Record<string, string> = { VB: 'Inf', VBG: 'Ger', VBN: 'Part' };

export function readTreebank(name: string, language: Language): GoldSentence[] {
  const file = readFileSync(packagePath('..', 'shared', 'data', 'treebanks', `${name}.conllu.gz`));
  const blocks = gunzipSync(file).toString().trim().split('\n\n');
  return blocks.map((block) =>
    parseSentence(
      block.split('\n').map((line) => line.split('\t')),
      language,
    ),
  );
}

function parseSentence(lines: string[][], language: Language): GoldSentence {
  const wordLines = lines.filter(([id]) => /^\d+$/.test(id));
  const words = wordLines.map((line) => parseWord(line, language));
  const spaceAfter = (line: string[]): boolean => !line[9].includes('SpaceAfter=No');
  const tokens: GoldSentence['tokens'] = [];
  for (let at = 0; at < words.length; at++) {
    const range = lines.find(([id]) => id.startsWith(`${at + 1}-`));
    const last = range ? Number(range[0].split('-')[1]) - 1 : at;
    if (!range) tokens.push({ ...words[at], spaceAfter: spaceAfter(wordLines[at]) });
    else if (language !== 'en') tokens.push({ ...joined(words[at]), form: range[1], spaceAfter: spaceAfter(range) });
    // The tokeniser splits "don't" as the treebank does.
    else
      tokens.push(
        ...words
          .slice(at, last + 1)
          .map((word) => ({ ...word, spaceAfter: word === words[last] && spaceAfter(range) })),
      );
    at = last;
  }
  return { words, tokens };
}

function parseWord([, form, lemma, listedUpos, xpos, features]: string[], language: Language): GoldWord {
  // PUD alone calls a possessive before its noun a pronoun.
  const upos = xpos === 'DTP$' ? 'DET' : listedUpos;
  const word = { form, lemma, upos, wordClass: upos };
  if (language === 'en' && !['PUNCT', 'SYM', 'X'].includes(upos)) word.wordClass += `:${xpos}`;
  else if (upos === 'VERB' || upos === 'AUX')
    word.wordClass += `:${features.match(/VerbForm=(\w+)/)?.[1] ?? VERB_FORMS[xpos] ?? 'Fin'}`;
  return word;
}

/** A preposition with its article, or a verb with its pronouns. */
function joined(first: GoldWord): GoldWord {
  return ['ADP', 'VERB', 'AUX'].includes(first.upos) ? { ...first, wordClass: `${first.wordClass}+` } : first;
}
