import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { packagePath } from '../../../package-path.js';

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

/** Only treebanks under CC BY or CC BY-SA are trained on. The test set serves for nothing but the final figures. */
export interface Treebanks {
  train: string[];
  test: string;
  /** Follows the treebank's own fine tags and its splitting of contractions, as English does with Penn's. */
  hasOwnTags?: boolean;
}

/** The Italian PUD treebank gives the verb's form only in its own tags. */
const VERB_FORMS: Record<string, string> = { VB: 'Inf', VBG: 'Ger', VBN: 'Part' };

export function readTreebank(name: string, { hasOwnTags = false }: Partial<Treebanks> = {}): GoldSentence[] {
  const file = readFileSync(packagePath('..', 'shared', 'data', 'treebanks', `${name}.conllu.gz`));
  const blocks = gunzipSync(file).toString().trim().split('\n\n');
  return blocks.map((block) =>
    parseSentence(
      block.split('\n').map((line) => line.split('\t')),
      hasOwnTags,
    ),
  );
}

function parseSentence(lines: string[][], hasOwnTags: boolean): GoldSentence {
  const wordLines = lines.filter(([id]) => /^\d+$/.test(id));
  const words = wordLines.map((line) => parseWord(line, hasOwnTags));
  const spaceAfter = (line: string[]): boolean => !line[9].includes('SpaceAfter=No');
  const tokens: GoldSentence['tokens'] = [];
  for (let at = 0; at < words.length; at++) {
    const range = lines.find(([id]) => id.startsWith(`${at + 1}-`));
    const last = range ? Number(range[0].split('-')[1]) - 1 : at;
    if (!range) tokens.push({ ...words[at], spaceAfter: spaceAfter(wordLines[at]) });
    else if (!hasOwnTags) tokens.push({ ...joined(words[at]), form: range[1], spaceAfter: spaceAfter(range) });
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

function parseWord([, form, lemma, listedUpos, xpos, features]: string[], hasOwnTags: boolean): GoldWord {
  // PUD alone calls a possessive before its noun a pronoun.
  const upos = xpos === 'DTP$' ? 'DET' : listedUpos;
  const word = { form, lemma, upos, wordClass: upos };
  if (hasOwnTags && !['PUNCT', 'SYM', 'X'].includes(upos)) word.wordClass += `:${xpos}`;
  else if (upos === 'VERB' || upos === 'AUX')
    word.wordClass += `:${features.match(/VerbForm=(\w+)/)?.[1] ?? VERB_FORMS[xpos] ?? 'Fin'}`;
  return word;
}

/** A preposition with its article, or a verb with its pronouns. */
function joined(first: GoldWord): GoldWord {
  return ['ADP', 'VERB', 'AUX'].includes(first.upos) ? { ...first, wordClass: `${first.wordClass}+` } : first;
}
