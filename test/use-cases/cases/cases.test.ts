import { describe, expect, test } from 'vitest';
import { searchAudit } from '../../../lib/store/data/audit.js';
import { lookUp } from '../../../lib/use-cases/cases/find.js';
import { correctDetails } from '../../../lib/use-cases/review/correct.js';
import { recordOutcome } from '../../../lib/use-cases/review/label.js';
import { readQueue, readReport } from '../../../lib/use-cases/review/read.js';
import { csv, dyingAt } from '../../support/bare-store.js';
import { corpus, freshCollection, story } from './support.js';

const here = freshCollection();
const decide = (id, outcome, more = {}, store = here.store) =>
  recordOutcome(store, here.idOf(id), { outcome, grounds: 'evidence', scoreSeen: true, by: 'ana', ...more });
const read = (id) => readReport(here.store, here.collection, id, 'ana');
const listed = async (filter) => (await readQueue(here.backend, here.collection, filter, { limit: 100 })).items;

describe('a case', () => {
  test('is not made by a running number: each month trains with its own labels', async () => {
    const month = (...words) => csv(['Número', 'texto'], ...words.map((word, at) => [at + 1, story(word)]));
    await here.upload('enero.csv', month('uno', 'dos', 'tres'));
    const february = await here.upload('febrero.csv', month('cuatro', 'cinco', 'seis'));
    await decide(february[0].id, 'false');

    expect(await here.learned()).toEqual(['false cuatro']);
  });

  test.each(['S/N', 's/n.', 'n/a', '-', '0', 'pendiente'])('is not made by "%s"', async (caseNumber) => {
    await here.report('uno', { caseNumber });
    await decide((await here.report('dos', { caseNumber })).id, 'false');

    expect(await here.learned()).toEqual(['false dos']);
  });

  test('is at one station', async () => {
    await here.report('sur', { caseNumber: '100/2026', station: 'Sur' });
    const sheet = csv(['atestado', 'comisaría', 'resultado'], ['100 /2026', 'NORTE', 'falsa']);
    await expect(here.send('outcomes', sheet)).rejects.toThrow(/row 2.*at this station/);

    await here.report('norte', { caseNumber: '100/2026', station: 'Norte' });
    await here.send('outcomes', sheet);

    expect(await here.learned()).toEqual(['false norte']);
    await expect(lookUp(here.store, here.collection, '100/2026')).rejects.toThrow(/Several match.*Sur.*Norte/s);
    await expect(here.send('outcomes', 'atestado,resultado\n100/2026,falsa')).rejects.toThrow('several stations');
  });

  test('has one outcome in a sheet, whether it is named by its number or by its report', async () => {
    const { id } = await here.report('uno', { caseNumber: 'AT-7/2026', station: 'Sur' });
    const sheet = csv(
      ['atestado', 'comisaría', 'resultado'],
      ['AT-7/2026', 'Sur', 'verdadera'],
      ['at-7 /2026', '', 'falsa'],
    );
    await expect(here.send('outcomes', sheet)).rejects.toThrow('row 2 gives this case another outcome');

    await here.send('outcomes', `id,resultado\n${id},falsa`);
    expect(await here.learned()).toEqual(['false uno']);
  });

  test('trains on its first version, of any number in one sheet', async () => {
    const numbers = Array.from({ length: 8 }, (_, at) => `AT-${at + 1}/26`);
    const rows = numbers.flatMap((number, at) => [
      [number, story(`original${at}`)],
      [number, story(`confesión${at}`)],
    ]);
    await here.upload('hoja.csv', csv(['atestado', 'texto'], ...rows));
    await here.send('outcomes', numbers.join('\n'), { outcome: 'false' });

    expect(await here.learned()).toEqual(numbers.map((_, at) => `false original${at}`));
  });

  test('takes the earliest date for its original, and joins imported and uploaded reports', async () => {
    const later = await here.report('confesión', { caseNumber: 'AT-1/26', reportDate: '2026-03-09' });
    await here.send(
      'corpus',
      csv(['texto', 'etiqueta', 'atestado', 'fecha'], [story('original'), 'falsa', 'at-1/26', '2026-03-02']),
    );

    expect(await here.learned()).toEqual(['false original']);
    expect((await read(later.id)).versions).toMatchObject([
      { status: 'imported', isOriginal: true },
      { id: later.id, isOriginal: false },
    ]);
    expect(await listed({ caseNumber: 'AT-1/26', reportedFrom: '2026-03-03' })).toMatchObject([{ id: later.id }]);
  });

  test('follows a corrected number, and the history says what it was', async () => {
    await here.report('uno', { caseNumber: 'AT-1/26' });
    const { id } = await here.report('dos', { caseNumber: 'AT-1/26', station: 'Sur' });
    await decide(id, 'false');
    const correct = () =>
      correctDetails(here.backend, here.collection, id, { caseNumber: 'AT-2/26', station: null }, 'eva');
    await correct();
    await correct();

    expect(await here.learned()).toEqual(['false dos']);
    expect((await read(id)).corrections).toMatchObject([
      { field: 'caseNumber', from: 'AT-1/26', to: 'AT-2/26', by: 'eva' },
      { field: 'station', from: 'Sur', to: null },
    ]);
    expect(JSON.stringify(await searchAudit(here.store, here.name, {}, { limit: 50 }))).not.toMatch(/AT-|Sur/);
  });
});

test('an imported row is read and labelled like any report, and stays out of the queue', async () => {
  await here.send('corpus', corpus(['uno', 'false']));
  const [{ id }] = await listed({ status: 'imported' });
  await decide(id, 'true');

  expect(await read(id)).toMatchObject({
    text: story('uno'),
    outcome: 'true',
    labels: [{ outcome: 'false' }, { by: 'ana' }],
  });
  expect([await listed({}), await listed({ queue: 'review' }), await listed({ outcome: 'true' })]).toEqual([
    [],
    [],
    [],
  ]);
});

describe('an outcome', () => {
  test('is refused if someone decided since its author looked, and only one of two at once is kept', async () => {
    const { id } = await here.report('uno');
    const answers = await Promise.allSettled([
      decide(id, 'false', { seen: 0 }),
      decide(id, 'true', { seen: 0, by: 'eva' }),
    ]);
    const { labels } = await read(id);

    expect(labels).toHaveLength(1);
    expect(answers.find(({ status }) => status === 'rejected')).toMatchObject({
      reason: {
        name: 'ConflictError',
        message: expect.stringContaining(`${labels[0].by} recorded "${labels[0].outcome}"`),
      },
    });
  });

  test('is recorded once when its answer is lost, even if someone corrects it before the retry', async () => {
    const { id } = await here.report('uno');
    await expect(decide(id, 'false', { seen: 0 }, dyingAt(here.store, 3, true).store)).rejects.toThrow('died');
    await decide(id, 'true', { seen: 1, by: 'eva' });
    await decide(id, 'false', { seen: 0 });

    expect(await read(id)).toMatchObject({ outcome: 'true', labels: [{ by: 'ana' }, { by: 'eva' }] });
  });
});
