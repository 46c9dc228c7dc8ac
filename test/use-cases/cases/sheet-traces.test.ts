import { describe, expect, test } from 'vitest';
import { readReports } from '../../../lib/intake/reports.js';
import { newBatch } from '../../../lib/use-cases/batches/lifecycle.js';
import { previewFile } from '../../../lib/use-cases/batches/preview.js';
import { eraseNamed } from '../../../lib/use-cases/erasure/erase.js';
import { trainingSet } from '../../../lib/use-cases/training/training-set.js';
import { actionsOn, csv, everythingIn, newCollection } from '../../support/bare-store.js';
import { corpus, freshCollection, story } from './support.js';

const here = freshCollection();
const REPORTS = csv(['texto', 'atestado'], [story('uno'), 'AT-77/2026'], [story('dos'), 'AT-78/2026']);
const fileOf = (name, content) => ({ name, bytes: Buffer.from(content) });

describe("a sheet's name that holds a case number", () => {
  const LABELLED = corpus(['uno', 'false', 'AT-77/2026'], ['tres', 'true', 'AT-79/2026']);

  test('goes with the case, from its batch and its other rows', async () => {
    await here.upload('AT-77_2026 y otro.csv', REPORTS);
    await here.send('corpus', LABELLED, { name: 'at 77 2026 y otro.csv' });
    await here.send('outcomes', 'atestado\nAT-77/2026\nAT-78/2026', { name: 'AT772026 y otro.csv', outcome: 'false' });
    await eraseNamed(here.store, here.collection, 'AT-77/2026', undefined, 'eva');

    expect(await here.everything()).not.toContain('y otro');
    expect(await here.learned()).toEqual(['false dos', 'true tres']);
  });

  test('never reaches a model, as other names do', async () => {
    await here.send('corpus', LABELLED, { name: 'AT-77-2026.csv' });
    await here.send('corpus', corpus(['dos', 'true', 'AT-78/2026']), { name: 'enero 2026.csv' });
    const rows = JSON.stringify(await trainingSet(here.store, here.collection));
    expect(rows).not.toContain('AT-77-2026.csv');
    expect(rows).toContain('enero 2026.csv');
  });
});

test("of a corpus's other columns, only what an evaluation can use is stored", async () => {
  const rows = ['Quintanilla', 'Olmedo', 'Baeza'].map((name, at) => [
    story(`r${at}`),
    'true',
    name,
    'nocturno',
    771 + at,
  ]);
  await here.send('corpus', csv(['texto', 'etiqueta', 'apellido', 'servicio', 'importe'], ...rows));
  const stored = await here.everything();
  expect(stored).not.toMatch(/Quintanilla|Olmedo|Baeza/);
  expect(stored).toContain('"servicio":"nocturno","importe":"771"');
});

describe('in a collection of hearings', () => {
  const hearings = async () => {
    const collection = await newCollection(here.store, { unit: 'utterance' });
    return { collection, ...actionsOn(here.store, collection) };
  };

  test('imported utterances go with their case number, whatever their group', async () => {
    const { collection, send } = await hearings();
    const rows = [
      ['Lo secreto.', 'false', 'g1', 'RG-7/26'],
      ['Sí, secreto.', 'true', 'g2', 'RG-7/26'],
      ['Ajeno.', 'true', 'g1', 'RG-8/26'],
    ];
    await send('corpus', csv(['texto', 'etiqueta', 'grupo', 'atestado'], ...rows));
    expect(await eraseNamed(here.store, collection, 'rg-7/26', undefined, 'eva')).toMatchObject({ imported: 2 });
    expect(await everythingIn(here, collection)).not.toContain('secreto');
  });

  test('a sheet of outcomes says that it trains nothing', async () => {
    const { send, upload, trained } = await hearings();
    await upload('vista.txt', 'Q: ¿Dónde estaba?\nA: En casa.\nQ: ¿Solo?\nA: Con mi hermano.', {
      caseNumber: 'RG-7/26',
    });
    expect((await send('outcomes', 'atestado\nRG-7/26', { outcome: 'false' })).message).toContain('trains no model');
    expect(await trained()).toEqual([]);
  });
});

test.each(['denuncias.xls', 'denuncias', 'denuncias 1.2026'])('CSV that is named "%s" is a sheet', async (name) => {
  expect(await readReports(fileOf(name, REPORTS))).toMatchObject({ reports: [{ row: 2 }, { row: 3 }] });
});

test('a report with no extension stays one report, though it begins like a header', async () => {
  const text = `Denuncia, hechos\n${story('uno')}\n${story('dos')}`;
  expect(await readReports(fileOf('denuncia', text))).toEqual({ reports: [{ text }] });
});

test('a preview counts with the details that were typed for the sheet', async () => {
  await here.upload('hoja.csv', REPORTS, { station: 'Sur' });
  const job = newBatch(here.name, { kind: 'reports', name: 'hoja.csv', options: {}, by: 'ana' });
  const preview = (station) => previewFile(here.store, here.collection, job, fileOf('hoja.csv', REPORTS), { station });
  expect(await preview('Sur')).toMatchObject({ counts: { added: 0, unchanged: 2 }, sameAs: { name: 'hoja.csv' } });
  expect(await preview('Norte')).toMatchObject({ counts: { added: 2 } });
});
