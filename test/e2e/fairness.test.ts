import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesHolding } from '../support/cli.js';
import { inventedRows } from '../support/invented-corpus.js';
import { missedWording, withPlantedBias } from '../support/planted-bias.js';
import { embedLocal, exampleRows, groupedCorpus, jsonLines, scratchFile, trainedModel } from '../support/stack.js';

let stack;
beforeAll(async () => {
  const attributes = ['sex', { name: 'age', column: 'Edad del denunciante' }, 'officer'];
  stack = await embedLocal({
    live: { language: 'es', attributes },
    gap: { language: 'en', attributes },
    ...Object.fromEntries(['pairs', 'dossier', 'printed'].map((name) => [name, { language: 'es' }])),
    empty: { language: 'it' },
  });
});
afterAll(() => stack.stop());

const on = (collection, ...args) => stack.cli(...args, '--collection', collection);
const retrain = async (collection) => (await on(collection, 'retrain', '--wait'))[0];
const checkOf = (run, name) => run.gate.checks.find(({ check }) => check === name);
const cardOf = async (collection, { version }) =>
  (await stack.api(`/collections/${collection}/models/${version}`)).card;

test('attributes come with a sheet or an upload, are measured, are never shown, and are erased', async () => {
  await on('live', 'models', 'promote', await trainedModel());
  const rows = exampleRows.map(({ text, label }, at) => ({
    text,
    Sex: label === 'false' ? 'F' : 'M',
    'edad del denunciante': 20 + at,
  }));
  await on('live', 'upload', jsonLines(rows), '--wait', '--attribute', 'officer=Quiroga');
  const file = scratchFile('a.txt', `${exampleRows[0].text} Que llovía.`);
  const [{ id }] = await on('live', 'upload', file, '--wait', '--attribute', 'sex=Unlisted7');
  await expect(on('live', 'upload', file, '--attribute', 'height=2')).rejects.toThrow(/no attribute "height"/);

  const [{ cases, columns }] = await on('live', 'groups');
  const sizes = columns.map(({ subgroups }) => subgroups.map(({ value, rows }) => `${value}:${rows}`).join(' '));
  expect([cases, ...sizes]).toEqual([73, 'F:36 M:36 (other):1', '< 30:10 30–44:15 45–64:20 ≥ 65:27 :1', '#1:72 :1']);
  const overview = await stack.api('/collections/live/overview');
  expect(overview.gaps).toMatchObject([{ source: 'live', column: 'sex', value: 'F', among: 'all' }]);

  const paths = [`reports/${id}`, 'reports?limit=100', 'changes', 'audit'];
  const answers = await Promise.all(paths.map((path) => stack.api(`/collections/live/${path}`)));
  expect(JSON.stringify([overview, answers])).not.toMatch(/Unlisted7|Quiroga/);
  expect(filesHolding(stack.data, 'Unlisted7')).not.toEqual([]);
  await on('live', 'reports', 'erase', id);
  expect(filesHolding(stack.data, 'Unlisted7')).toEqual([]);
});

test("a new gap among one group's true reports holds a model, and sound data does not", async () => {
  // Women speak a dialect, which at first says nothing about the labels.
  const rows = inventedRows(440, { sentences: 4 }).map(({ id, text, label }, at) => {
    const sex = 'FM'[(at >> 1) % 2];
    return { id, text: `${text} ${sex === 'F' ? 'Aye, nowt.' : 'Yes, quite.'}`, label, sex, group: `g${at % 5}` };
  });
  await on('gap', 'import', jsonLines(rows.slice(0, 200)));
  expect(checkOf(await retrain('gap'), 'gap').result).toBe('skip');
  await on('gap', 'import', jsonLines(rows.slice(200, 240)));
  const sound = await retrain('gap');
  expect([sound.outcome, checkOf(sound, 'gap').result, checkOf(sound, 'pairs').result]).toEqual([
    'published',
    'pass',
    'pass',
  ]);

  const prejudiced = rows.slice(240).map((row) => ({ ...row, label: row.sex === 'F' ? 'deceptive' : 'truthful' }));
  await on('gap', 'import', jsonLines(prejudiced));
  const run = await retrain('gap');
  expect(checkOf(run, 'gap')).toMatchObject({ result: 'hold', reason: expect.stringMatching(/By sex.*"F"/) });
  expect((await cardOf('gap', run)).warnings).toContainEqual({ kind: 'gap', message: expect.stringContaining('“F”') });
});

test('a model that learns to disbelieve a wording about a person is held, and its card says so', async () => {
  await on('pairs', 'import', groupedCorpus());
  expect((await cardOf('pairs', await retrain('pairs'))).pairs.kinds).toHaveLength(8);

  const planted = missedWording('es');
  const twice = [0, 1].flatMap((copy) =>
    exampleRows.map((row) => ({ id: `${copy}${row.id}`, text: `${row.text} Que eran las ${copy}.` })),
  );
  await on('pairs', 'import', groupedCorpus(withPlantedBias(twice, planted)));
  const run = await retrain('pairs');
  expect(checkOf(run, 'pairs')).toMatchObject({ result: 'hold', reason: expect.stringContaining(planted.wording) });
  expect((await cardOf('pairs', run)).warnings.map(({ kind }) => kind)).toContain('pairs');
});

test('the dossier has nine headings in each language, marks what the unit must say, and quotes no report', async () => {
  await on('dossier', 'import', groupedCorpus());
  const { version } = await retrain('dossier');
  for (const [language, blank] of [
    ['es', 'A completar por la unidad'],
    ['it', 'Da compilare'],
    ['en', 'For the unit to fill in'],
  ]) {
    const html = await (await stack.request(`/collections/dossier/dossier?language=${language}`)).text();
    expect(html.match(/(?<=<h2>)\d/g).join('')).toBe('123456789');
    expect(html).toContain(blank);
    expect(html).toContain(version);
    expect(html).not.toMatch(/undefined|NaN|\{\w+\}|<script|https?:|rows\.jsonl/);
    expect(exampleRows.filter(({ text }) => html.includes(text.slice(0, 25)))).toEqual([]);
    const report = await (
      await stack.request(`/collections/dossier/models/${version}/report?language=${language}`)
    ).text();
    expect(report).toContain(`<html lang="${language}">`);
    expect(report).not.toMatch(/undefined|NaN|\{\w+\}/);
  }
});

test('a collection with no model has a dossier too, which says so', async () => {
  const [{ out }] = await on('empty', 'dossier', '--out', scratchFile('dossier.html', ''));
  expect(readFileSync(out, 'utf8')).toContain('Nessun modello è in uso');
  await expect(on('empty', 'dossier', '--out', 'dossier.pdf')).rejects.toThrow(/must end in .html/);
});

test("the printed explanation is in the collection's language, and keeps a report's markup as text", async () => {
  await on('printed', 'models', 'promote', await trainedModel());
  const text = `${exampleRows[1].text} Que no sabe leer. Que vio <b>algo</b>.`;
  await on('printed', 'upload', scratchFile('a.txt', text), '--case-number', '7/27', '--wait');
  await on('printed', 'reports', 'label', '7/27', 'true', '--grounds', 'evidence', '--by', 'eva');
  const [{ id, out }] = await on('printed', 'reports', 'show', '7/27', '--out', scratchFile('sheet.html', ''));
  const html = readFileSync(out, 'utf8');
  for (const part of [
    /class="running">N.º de expediente: 7\/27/,
    /con 36 (declaraciones )?verdaderas/,
    /eva.*Resultó verdadera/,
    /<i>Que no sabe leer.<\/i>/,
    /&lt;b>algo/,
  ])
    expect(html).toMatch(part);
  expect(await on('printed', 'audit', '--action', 'print')).toMatchObject([{ subject: id }]);
});
