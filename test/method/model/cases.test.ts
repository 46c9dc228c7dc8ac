import { describe, expect, it } from 'vitest';
import { renderReport, train } from '../../../lib/index.js';
import { inventedRows } from '../../support/invented-corpus.js';

const WORD = 'seropositive';
/** The word is in many different texts, all false, so that every recipe would take it. */
const saying = (count, groupOf) =>
  inventedRows(count, { seed: 9, sentences: 2 }).map((row, at) => ({
    ...row,
    id: `said${at}`,
    text: `${row.text} The ${WORD} clerk saw the ${WORD} guard.`,
    label: 'deceptive' as const,
    ...groupOf(at),
  }));
const termsOf = async (rows, options) =>
  JSON.stringify(await train([...inventedRows(60, { sentences: 2 }), ...rows], { language: 'en', ...options }));

describe.each([
  ['ngram', 'utterance'],
  ['decour', 'utterance'],
  ['ngram', 'document'],
  ['veripol', 'document'],
])('%s on %ss', (recipe, unit) => {
  const options = { recipes: [recipe], unit };
  const padded = (rows) =>
    rows.map((row) => ({ ...row, text: `${row.text} ${inventedRows(1, { sentences: 4 })[0].text}` }));
  const terms = async (rows, more = {}) => {
    const all = [...inventedRows(60, { sentences: 2 }), ...rows];
    return JSON.stringify(
      await train(unit === 'document' ? padded(all) : all, { language: 'en', ...options, ...more } as never),
    );
  };

  it('keeps a word of three cases, and no piece of a word of two', async () => {
    expect(await terms(saying(9, (at) => ({ group: `h${at % 3}` })))).toContain(WORD);
    expect(
      await terms(
        saying(9, (at) => ({ group: `h${at % 2}` })),
        { ignoreGroups: true },
      ),
    ).not.toContain('erop');
  });

  it('keeps no word of one text that three cases have a copy of', async () => {
    const [row] = saying(1, () => ({}));
    expect(await terms([1, 2, 3].map((at) => ({ ...row, id: `c${at}`, group: `h${at}` })))).not.toContain('erop');
  });
});

it('utterances with no group are one case by their key, and quoted in no warning', async () => {
  const rows = saying(30, () => ({ group: undefined, caseKey: '7/26' }));
  expect(await termsOf(rows, { unit: 'utterance' })).not.toContain('erop');
});

it('an evaluation names only values that many cases share, and never a group or a person', async () => {
  const rows = inventedRows(120).map((row, at) => ({
    ...row,
    group: `Family ${'ABCDEF'[at % 6]}`,
    metadata: {
      station: row.metadata.station,
      Instructor: ['Quiroga', 'Salcedo'][at % 2],
      ref: `AT-${Math.floor(at / 6)}`,
    },
  }));
  const { card } = await train(rows, { language: 'en', folds: { kind: 'k', count: 3 } });
  const values = Object.fromEntries(
    card.evaluation.errorRates.map(({ column, subgroups }) => [column, subgroups.map(({ value }) => value).sort()]),
  );
  expect(values).toMatchObject({ station: ['east', 'north', 'south'], Instructor: ['#1', '#2'] });
  expect(JSON.stringify(card) + renderReport({ title: '', evaluation: card.evaluation, card })).not.toMatch(
    /Family |Quiroga|AT-\d/,
  );
});
