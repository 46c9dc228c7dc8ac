import fc from 'fast-check';
import { expect, it } from 'vitest';
import { forEachTerm } from '../../../lib/method/features/channels.js';
import { lexemesOfRow } from '../../../lib/method/features/corpus.js';
import { decodeCorpus, encodeCorpus } from '../../../lib/method/features/corpus-codec.js';
import { categoriser, parseDictionary } from '../../../lib/method/features/dictionary.js';
import { indices } from '../../../lib/method/features/sparse.js';
import { termCounts } from '../../../lib/method/features/term-counts.js';
import { variableOf } from '../../../lib/method/features/variable-table.js';
import { trainingOn } from '../../../lib/method/recipes/common/training.js';
import { decourColumns } from '../../../lib/method/recipes/decour/fit.js';
import { candidateColumns } from '../../../lib/method/recipes/veripol/fit.js';
import { inventedRows, prepared } from '../../support/invented-corpus.js';

const variablesOf = (choose, corpus) => choose(corpus, indices(corpus.ids.length)).map(variableOf);

it('training counts the same n-grams as scoring finds, apart from long ones that are too rare to keep', () => {
  const texts = fc.array(fc.array(fc.constantFrom('a', 'dog', 'ran', '.', 'London', 'constructor')), { minLength: 1 });
  fc.assert(
    fc.property(texts, (all) => {
      const corpus = prepared(
        all.map((words, i) => ({ id: `${i}`, text: words.join(' '), label: 'truthful', metadata: {} })),
      );
      const found = new Map();
      for (const row of corpus.ids.keys()) {
        forEachTerm({ words: lexemesOfRow(corpus, row) }, 'form', 3, (term) =>
          found.set(term, (found.get(term) ?? 0) + 1),
        );
      }
      const { ids, values, nameOf } = termCounts(corpus, 'form', 3);
      const counted = new Map();
      for (const [k, id] of ids.entries()) counted.set(nameOf(id), (counted.get(nameOf(id)) ?? 0) + values[k]);
      expect(counted).toEqual(new Map([...found].filter(([term, count]) => count >= 3 || !term.includes(' '))));
      expect([...counted.keys()].join()).not.toMatch(/london|masked/);
    }),
  );
});

it('uncertain documents are left out, uncertain utterances are not false, and a corpus survives encoding', () => {
  const rows = inventedRows(6).with(1, { id: 'doubt', text: 'Perhaps.', label: 'uncertain', metadata: {} });
  expect(prepared(rows)).toMatchObject({ leftOut: 1, ids: expect.not.arrayContaining(['doubt']) });
  const corpus = prepared(rows, { unit: 'utterance' });
  expect(corpus.labels[corpus.ids.indexOf('doubt')]).toBe(0);
  expect(decodeCorpus(encodeCorpus(corpus))).toEqual(corpus);
});

it("the veripol recipe drops stop words, words of 1% of the texts, and boilerplate that doesn't vary", () => {
  const rows = inventedRows(400).map((row, i) => ({
    ...row,
    group: undefined,
    text: `${row.text} Signature. ${i < 4 ? 'Zebra.' : ''} ${i < 5 ? 'Otter.' : ''} ${'Stamp. '.repeat(1 + (i % 3))}`,
  }));
  const variables = variablesOf(candidateColumns, prepared(rows));
  const transformsOf = (word) => variables.filter(({ term }) => term === word).map(({ transform }) => transform);
  for (const word of ['the', 'zebra', 'signature']) expect(transformsOf(word)).toEqual([]);
  for (const word of ['otter', 'stamp', 'NN', 'sentences'])
    expect(transformsOf(word)).toEqual(['binary', 'frequency', 'logarithm', 'ratio']);
});

const DICTIONARY =
  '%\r\n01\tself\r\n2\tmemory (Memory)\r\n3 all\r\n%\r\nio\t1\t3\r\nricord*\t02\r\nricordino\t3\r\nperò 3\r\nkind\t<of>1/2\t3\r\n';

it("the decour recipe merges each class's most frequent n-grams, and takes a user's categories", () => {
  const variables = variablesOf(
    (corpus, rows) => decourColumns(trainingOn(corpus, rows, { seed: 1 })),
    prepared(inventedRows(300), { unit: 'utterance', dictionary: DICTIONARY }),
  );
  const termsOf = (wanted) => variables.filter(({ kind }) => kind === wanted).map(({ term }) => term);
  expect(termsOf('category').sort()).toEqual(['all', 'memory', 'self']);
  const bigrams = termsOf('lemma').filter((term) => term.split(' ').length === 2);
  expect(bigrams).toEqual(expect.arrayContaining(['the phone', 'the chain']));
  expect(bigrams.length).toBeGreaterThan(40);
  expect(bigrams.length).toBeLessThan(80);
});

it.each([
  ['io', ['self', 'all']],
  ['ricordavo', ['memory']],
  ['ricordino', ['all']],
  ['pero', ['all']],
  ['kind', ['all']],
  ['constructor', []],
])('a .dic file puts "%s" in %j', (form, categories) => {
  expect(categoriser(parseDictionary(DICTIONARY))({ form, lemma: form })).toEqual(categories);
});

it.each([
  ['word,category', 'my.dic, line 1: expected "%"'],
  ['%\n1\tself\n%\nio\t7', 'my.dic, line 4: category 7 is not declared'],
  ['%\n1\tself\n%\n', 'my.dic has no entries'],
])('a faulty .dic file is refused with its line (%#)', (contents, message) => {
  expect(() => parseDictionary(contents, 'my.dic')).toThrow(message);
});
