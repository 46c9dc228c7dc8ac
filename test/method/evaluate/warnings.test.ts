import { expect, it } from 'vitest';
import { corpusWarnings } from '../../../lib/method/evaluate/warnings.js';
import { inventedRows, prepared } from '../../support/invented-corpus.js';

const rows = inventedRows(120);
const changingFalse = (change) =>
  rows.map((row, i) => (row.label === 'deceptive' ? { ...row, ...change(row, i) } : row));
const kindsOf = (some) => corpusWarnings(prepared(some)).map(({ kind }) => kind);

it('a sound corpus gets no warning', () => {
  expect(kindsOf(rows)).toEqual([]);
});

it('a confession planted in half of the false reports is quoted', () => {
  const planted = changingFalse(({ text }, i) =>
    i % 4 === 1 ? { text: `${text} Later admits it was invented.` } : {},
  );
  expect(corpusWarnings(prepared(planted))).toMatchObject([
    {
      kind: 'phrase',
      message: expect.stringMatching(/(admits|invented).* is in 50% of the false texts and 0% of the other/),
    },
  ]);
});

it('a phrase in copies of one text is not quoted', () => {
  expect(kindsOf(changingFalse((_, i) => (i < 80 ? { text: `${rows[1].text} A private remark.` } : {})))).not.toContain(
    'phrase',
  );
});

it.each([
  ['length', changingFalse(({ text }) => ({ text: `${text} ${text}` }))],
  ['metadata', changingFalse(({ metadata }) => ({ metadata: { ...metadata, station: 'west' } }))],
  ['metadata', rows.map((row, i) => ({ ...row, metadata: { filed: `${i % 2 ? 2019 : 2021}-03-01 10:00:00.${i}` } }))],
  ['duplicates', [...rows, { ...rows[0], id: 'again', label: 'deceptive' }]],
  ['one-class-group', changingFalse((_, i) => (i < 20 ? { group: 'one author' } : {}))],
])('warns of %s', (kind, some) => {
  expect(kindsOf(some)).toEqual([kind]);
});

it('a column with another value in each row is no giveaway', () => {
  expect(kindsOf(rows.map((row, i) => ({ ...row, metadata: { file: `no. ${i}` } })))).toEqual([]);
});

it.each([
  ['in the same words', () => 'The caller now says it never took place.'],
  ['in words that differ', (i) => ['She confessed.', 'He admits it all.', 'It was fabricated.', 'They lied.'][i % 4]],
])('a confession in 14 of 36 false texts is caught, %s', (_, confession) => {
  const few = inventedRows(72).map((row, i) =>
    i % 2 && i < 28 ? { ...row, text: `${row.text} ${confession((i - 1) / 2)}` } : row,
  );
  expect(kindsOf(few)).toEqual(['phrase']);
});
