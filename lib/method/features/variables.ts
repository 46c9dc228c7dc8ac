import { isPlainWord, type Lexeme } from './passage.js';

/** From the most interpretable to the least, as the VeriPol paper ranks them. */
export const TRANSFORMS = ['binary', 'frequency', 'logarithm', 'ratio'] as const;
export type Transform = (typeof TRANSFORMS)[number];

export type VariableKind = 'lemma' | 'tag' | 'statistic' | 'category';

/** A feature of the papers' recipes: something that is counted in a text, and what is done to the count. */
export interface Variable {
  kind: VariableKind;
  term: string;
  transform: Transform;
}

export const STATISTICS = [
  'tokens',
  'words',
  'long words',
  'lemmas',
  'concepts',
  'sentences',
  'inverse length',
] as const;
export type Statistic = (typeof STATISTICS)[number];

const MAX_SHORT_WORD_LENGTH = 6;

export const isContentWord = (word: Lexeme): boolean => isPlainWord(word) && !word.stop;

export function statisticsOf(words: Lexeme[], sentences: number): Record<Statistic, number> {
  const lemmas = words.filter(isContentWord).map((word) => word.lemma);
  return {
    tokens: words.length,
    words: words.filter((word) => !word.punctuation).length,
    'long words': words.filter((word) => isPlainWord(word) && word.form.length > MAX_SHORT_WORD_LENGTH).length,
    lemmas: lemmas.length,
    concepts: new Set(lemmas).size,
    sentences,
    'inverse length': 1 / Math.max(lemmas.length, 1),
  };
}

/** What each kind of count is a ratio of. */
export const DENOMINATORS: Record<VariableKind, Statistic> = {
  lemma: 'lemmas',
  tag: 'tokens',
  statistic: 'tokens',
  category: 'words',
};

/** Every transform takes 0 to 0. The logarithm is of one more than the count, to make that so. */
export function transformed(transform: Transform, count: number, denominator: number): number {
  if (transform === 'frequency') return count;
  if (transform === 'ratio') return count / Math.max(denominator, 1);
  if (transform === 'binary') return count > 0 ? 1 : 0;
  return count === 1 ? Math.LN2 : Math.log1p(count);
}

const PREFIXES: Record<VariableKind, string> = { lemma: '', tag: '#', statistic: '*', category: '@' };

/** A variable's name in the notation of the VeriPol paper's Table 13, with @ for a word category. */
export const variableName = ({ kind, term }: Pick<Variable, 'kind' | 'term'>): string => PREFIXES[kind] + term;
