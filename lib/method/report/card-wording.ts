// A card's own sentences, in the reader's language.
import { inWords, storedInWords } from '../../i18n/findings/index.js';
import type { ModelCard } from '../model/model.js';
import { translateSentence } from './words/model-sentences.js';

export const sentencesInWords = (sentences: string[]): string[] =>
  sentences.flatMap((sentence) => translateSentence(sentence) ?? storedInWords(sentence) ?? []);

export const originInWords = ({ origin, findings }: ModelCard): string | undefined =>
  storedInWords(origin, findings?.origin, '; ');

export const notesInWords = ({ notes, findings }: ModelCard): string[] =>
  findings ? findings.notes.map((note) => inWords([note])) : sentencesInWords(notes);
