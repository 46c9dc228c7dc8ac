import { sha256 } from '../../digest.js';
import type { Span } from '../forms/span.js';
import { betweenMarkers } from '../forms/statement.js';
import type { LanguagePack } from '../text/pack.js';
import { readSpans, readText } from '../text/read.js';
import { isStopWord } from '../text/stop-words.js';
import type { Reading, TextSettings } from '../text/types.js';
import type { Statement, Unit } from './types.js';

/** All that a feature may know of a word. A masked word has no form, lemma or tag. */
export interface Lexeme {
  form: string;
  lemma: string;
  tag: string;
  masked: boolean;
  punctuation: boolean;
  stop: boolean;
}

export interface PlacedLexeme extends Lexeme, Span {}

/** A statement as training and scoring both read it. */
export interface Passage {
  reading: Reading;
  words: PlacedLexeme[];
  /** The words of the turn before an utterance. */
  question: PlacedLexeme[];
  sentences: number;
}

function lexemesOf({ words }: Reading, pack: LanguagePack): PlacedLexeme[] {
  return words.map(({ form, lemma, tag, upos, masked, start, end }) =>
    masked
      ? { form: '', lemma: '', tag: '', masked, punctuation: false, stop: false, start, end }
      : { form, lemma, tag, masked, punctuation: upos === 'PUNCT', stop: isStopWord(lemma, pack), start, end },
  );
}

export function readPassage(statement: Statement, pack: LanguagePack, unit: Unit, settings: TextSettings): Passage {
  const read = (text: string): Reading =>
    unit === 'document'
      ? readText(text, pack, settings)
      : readSpans(text, [betweenMarkers(text, settings)], pack, settings.maskTerms);
  const reading = read(statement.text);
  const { previousTurn } = statement;
  const question = unit === 'utterance' && previousTurn ? lexemesOf(read(previousTurn), pack) : [];
  const sentences = new Set(reading.words.map((word) => word.sentence)).size;
  return { reading, words: lexemesOf(reading, pack), question, sentences };
}

/** Equal for passages that a model reads as the same words. */
export const fingerprintOf = ({ words }: Passage): string =>
  sha256(words.map((word) => word.form).join(' ')).slice(0, 16);

/** A word that a reader would count: neither punctuation nor a placeholder. */
export const isPlainWord = (word: Lexeme): boolean => !word.masked && !word.punctuation;
