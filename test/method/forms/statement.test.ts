import { describe, expect, it } from 'vitest';
import { findStatement } from '../../../lib/method/forms/statement.js';
import { fold, removeAccents } from '../../../lib/method/languages/fold.js';
import { markedIn, SAMPLES, withoutMarks, wrapped } from './samples.js';

const statementOf = (text, language = 'es', settings = {}) =>
  findStatement(text, language, settings)
    .spans.map(({ start, end }) => text.slice(start, end))
    .join(' ');
const comparable = (text) => fold(text).replace(/\s+/g, ' ').trim();

const TYPINGS = {
  'as it is': String,
  'wrapped at 70': (text) => wrapped(text, 70),
  'wrapped at 95, with Windows line ends': (text) => wrapped(text, 95).replaceAll('\n', '\r\n'),
  'with an empty line after each paragraph': (text) => text.replace(/\n+/g, '\n\n'),
  'with decomposed accents': (text) => text.normalize('NFD'),
  'without accents': removeAccents,
  'in capitals': (text) => text.toUpperCase(),
};

describe.each(Object.entries(SAMPLES))('the statement, in %s', (language, samples) => {
  describe.each(Object.entries(samples))('of %s', (_, sample) => {
    it.each(Object.entries(TYPINGS))('is found %s', (_, type) => {
      expect(comparable(statementOf(type(withoutMarks(sample)), language))).toBe(comparable(markedIn(sample)));
    });
  });
});
