import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../lib/dashboard/pages/report/marks.js';
import { wordingOf } from '../../lib/documents/describe-result.js';

const contribution = (logOdds, ...spans) => ({
  feature: 'x',
  value: spans.length,
  logOdds,
  spans: spans.map(([start, end]) => ({ start, end })),
});
const marksOf = (end, ...contributions) => piecesOf({ start: 0, end }, contributions).filter(({ effect }) => effect);

test('the pieces are the range, whole and in order, whatever the spans', () => {
  const span = fc.tuple(fc.nat(60), fc.nat(60));
  const contributions = fc.array(fc.tuple(fc.double({ min: -5, max: 5, noNaN: true }), fc.array(span)));
  const text = Array.from({ length: 60 }, (_, at) => String.fromCharCode(48 + at)).join('');
  fc.assert(
    fc.property(fc.nat(20), fc.nat(40), contributions, (start, length, given) => {
      const all = given.map(([logOdds, spans]) => contribution(logOdds, ...spans));
      const pieces = piecesOf({ start, end: start + length }, all);
      expect(pieces.map((piece) => text.slice(piece.start, piece.end)).join('')).toBe(
        text.slice(start, start + length),
      );
    }),
  );
});

test('where spans overlap, the stronger is marked', () => {
  expect(marksOf(100, contribution(0.5, [0, 10]), contribution(-2, [5, 8]))).toEqual([
    { start: 5, end: 8, effect: 'lowered' },
  ]);
});

test('a weight that is spread over many words does not bury the text', () => {
  const everyWord = Array.from({ length: 100 }, (_, word) => [5 * word, 5 * word + 4]);
  expect(marksOf(500, contribution(2, ...everyWord), contribution(-1, [0, 4]))).toHaveLength(1);
  expect(marksOf(500, contribution(2, ...everyWord)).length).toBeLessThan(40);
});

test('a contribution is named by the words at its spans, each once', () => {
  expect(wordingOf(contribution(1, [0, 4], [5, 9], [10, 15]), 'pudo pudo podía')).toBe('“pudo”, “podía”');
  expect(wordingOf({ ...contribution(1), feature: '*inverse length' }, '')).toBe('Brevity');
  expect(wordingOf({ ...contribution(1), feature: 'constructor' }, '')).toBe('constructor');
});
