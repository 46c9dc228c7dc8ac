import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { listEarlierScores } from '../../lib/store/data/entries.js';
import { trainingSet } from '../../lib/use-cases/training/training-set.js';
import {
  embedLocal,
  eventually,
  exampleCorpus,
  exampleReport,
  exampleRows,
  groupedCorpus,
  jsonLines,
  scratchFile,
  trainedModel,
} from '../support/stack.js';

let stack;
beforeAll(async () => {
  const names = [
    'robos',
    'corrected',
    'rolled-back',
    'few',
    'shuffled',
    'confessed',
    'cases',
    'sheets',
    'poisoned',
    'from-file',
  ];
  stack = await embedLocal({
    ...Object.fromEntries(names.map((name) => [name, { language: 'es' }])),
    manual: { language: 'es', promotion: 'manual', recipes: ['veripol', 'ngram'] },
  });
});
afterAll(() => stack.stop());

const on =
  (collection) =>
  (...args) =>
    stack.cli(...args, '--collection', collection);
const retrain = async (collection) => (await on(collection)('retrain', '--wait'))[0];
const checkOf = (run, name) => run.gate.checks.find(({ check }) => check === name);
const labelsOf = (name) =>
  trainingSet(
    stack.backend.store,
    stack.backend.settings.collections.find((each) => each.name === name),
  );

describe('a collection that is retrained', () => {
  /** Trains once, and again after a label is withdrawn. `between` runs while the first version is live. */
  async function trainTwice(collection, between = async () => {}) {
    await on(collection)('import', groupedCorpus());
    const first = await retrain(collection);
    await between();
    await on(collection)('reports', 'label', exampleRows[0].id, 'pending');
    const second = await retrain(collection);
    expect(second).toMatchObject({ outcome: 'published', rows: 71 });
    return [first.version, second.version];
  }

  test('a run leaves each row out in turn and stores its card and report; a repeated import and run change nothing', async () => {
    const cli = on('robos');
    expect(await cli('import', exampleCorpus)).toMatchObject([{ added: 72 }]);
    const run = await retrain('robos');
    expect(run).toMatchObject({ outcome: 'published', rows: 72, folds: 72, foldsDone: 72 });
    const [{ card }] = await cli('models', 'show');
    expect(card).toMatchObject({ origin: '72 rows imported from robos.csv', evaluation: { folds: { kind: 'loo' } } });
    expect(await (await stack.request(`/collections/robos/models/${run.version}/report`)).text()).toContain('<svg');

    expect(await cli('import', jsonLines(exampleRows.toReversed()))).toMatchObject([
      { added: 0, changed: 0, unchanged: 72 },
    ]);
    expect(await retrain('robos')).toMatchObject({ outcome: 'unchanged' });
  });

  test('a corrected label makes a new version, and old scores keep theirs until they are rescored', async () => {
    const cli = on('corrected');
    let report;
    const versions = await trainTwice('corrected', async () => {
      [report] = await cli('upload', exampleReport('mochila-parada'), '--wait');
    });
    expect(await stack.reports('corrected')).toMatchObject([{ modelVersion: versions[0] }]);

    await cli('reports', 'rescore');

    await stack.settled('corrected', 1, ({ modelVersion }) => modelVersion === versions[1]);
    const earlier = await listEarlierScores(stack.backend.store, { collection: 'corrected', id: report.id });
    expect(earlier).toMatchObject([{ modelVersion: versions[0], probability: report.probability }]);
  });

  test("a rollback changes the next upload's version, and an unchanged run leaves it so", async () => {
    const cli = on('rolled-back');
    const versions = await trainTwice('rolled-back');
    await cli('models', 'rollback');
    await retrain('rolled-back');
    expect(await cli('upload', exampleReport('tiron-movil'), '--wait')).toMatchObject([{ modelVersion: versions[0] }]);
    expect(await cli('models', 'list')).toMatchObject([{ version: versions[1], live: false }, { live: true }]);
    expect((await stack.tryCli('models', 'rollback', '--collection', 'rolled-back')).stderr).toMatch(
      /no earlier model/,
    );
  });
});

test('too few labels is an outcome, not a failure', async () => {
  await on('few')('import', jsonLines(exampleRows.slice(0, 6)));
  expect(await retrain('few')).toMatchObject({
    outcome: 'too-few-labels',
    message: expect.stringMatching(/at least 25 false and 25 true texts, or 100 unlabelled/),
  });
});

test('the gate refuses shuffled labels', async () => {
  const byLength = exampleRows.toSorted((a, b) => a.label.localeCompare(b.label) || a.text.length - b.text.length);
  await on('shuffled')(
    'import',
    groupedCorpus(byLength.map((row, at) => ({ ...row, label: at % 2 ? 'false' : 'true' }))),
  );
  const run = await retrain('shuffled');
  expect(run.outcome).toBe('refused');
  expect(checkOf(run, 'chance').result).toBe('refuse');
  expect((await stack.api('/collections/shuffled/models')).live).toBeNull();
});

test('the gate holds a corpus whose false reports end in a confession', async () => {
  const confess = (row) =>
    row.label === 'false' ? { ...row, text: `${row.text} Finalmente confiesa haberlo inventado.` } : row;
  await on('confessed')('import', groupedCorpus(exampleRows.map(confess)));
  const run = await retrain('confessed');
  expect(run.outcome).toBe('held');
  expect(checkOf(run, 'phrase').result).toBe('hold');
});

const flip = (row) => ({ ...row, label: row.label === 'false' ? 'true' : 'false' });

test('the gate holds a model that has learned reversed labels, until their sheet is withdrawn', async () => {
  const cli = on('poisoned');
  await cli('import', groupedCorpus());
  expect(await retrain('poisoned')).toMatchObject({ outcome: 'published' });
  const reversed = ['Y nada más.', 'Eso es todo.', 'Así fue.'].flatMap((ending) =>
    exampleRows.map((row) => flip({ label: row.label, text: `${row.text} ${ending}` })),
  );
  await cli('import', groupedCorpus(reversed));
  const [{ id: batch }] = await cli('batches', 'list');

  const run = await retrain('poisoned');

  expect(run.outcome).not.toBe('published');
  expect(checkOf(run, 'live-model').result).toBe('hold');
  expect(checkOf(run, 'new-labels')).toMatchObject({ result: 'hold', reason: expect.stringContaining(batch) });
  await cli('batches', 'withdraw', batch);
  expect(await retrain('poisoned')).toMatchObject({ outcome: 'published' });
});

test('rows that a promoted file may have learned from are not counted as unseen', async () => {
  const cli = on('from-file');
  await cli('models', 'promote', await trainedModel(exampleCorpus));
  await cli('import', groupedCorpus(), '--grounds', 'judgment');
  const run = await retrain('from-file');
  expect(run.outcome).toBe('published');
  expect(['trusted-labels', 'live-model'].map((name) => checkOf(run, name).result)).toEqual(['skip', 'skip']);
});

test('with manual promotion a person decides, and a second run cannot overlap the first', async () => {
  const cli = on('manual');
  await cli('import', groupedCorpus());
  const { id } = await stack.post('/collections/manual/runs');
  await eventually(async () => (await stack.api(`/collections/manual/runs/${id}`)).step !== 'waiting');
  expect((await stack.request('/collections/manual/runs', { method: 'POST' })).status).toBe(409);
  const run = await eventually(async () => {
    const current = await stack.api(`/collections/manual/runs/${id}`);
    return current.outcome && current;
  });
  expect(run.outcome).toBe('held');

  await cli('models', 'promote', run.version);

  const [{ card }] = await cli('models', 'show');
  expect(card.evaluation.recipes.ngram + card.evaluation.recipes.veripol).toBe(6);
});

describe('outcomes', () => {
  const uploader =
    (collection) =>
    async (text, ...more) =>
      (await on(collection)('upload', scratchFile('a.txt', text), '--wait', ...more))[0];

  test('a label keeps its history, and trains with the first text of its case', async () => {
    const [cli, upload] = [on('cases'), uploader('cases')];
    const original = await upload(exampleRows[0].text, '--case-number', '01/27');
    const later = await upload(`${exampleRows[0].text} Confiesa que mintió.`, '--case-number', '01/27');
    await cli('reports', 'label', later.id, 'true', '--grounds', 'other', '--by', 'first');
    await cli('reports', 'label', later.id, 'false', '--grounds', 'confession', '--score-unseen', '--by', 'second');

    expect(await labelsOf('cases')).toMatchObject([{ id: original.id, label: 'deceptive', grounds: 'confession' }]);
    expect((await cli('reports', 'show', later.id))[0].labels).toMatchObject([
      { outcome: 'true', by: 'cli:first', scoreSeen: true },
      { outcome: 'false', by: 'cli:second', scoreSeen: false },
    ]);
    await cli('reports', 'label', later.id, 'pending');
    expect(await labelsOf('cases')).toEqual([]);
    expect((await stack.tryCli('reports', 'label', later.id, 'false', '--collection', 'cases')).stderr).toMatch(
      /grounds/,
    );
  });

  test('a sheet of case numbers is recorded whole or not at all', async () => {
    const [cli, upload] = [on('sheets'), uploader('sheets')];
    await upload(exampleRows[0].text, '--case-number', '01/27');
    for (const station of ['Norte', 'Sur'])
      await upload(exampleRows[1].text, '--case-number', '02/27', '--station', station);
    const sheet = (rows) => scratchFile('resultados.csv', `Atestado;Resultado\n${rows.join('\n')}\n`);

    const bad = sheet(['01/27;Falsa', '02/27;Falsa', '99/27;Verdadera']);
    const refusal = await stack.tryCli('reports', 'label', '--sheet', bad, '--collection', 'sheets');
    expect(refusal).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/row 3: several stations.*\n.*row 4: no report/),
    });
    expect(await labelsOf('sheets')).toEqual([]);

    expect(await cli('reports', 'label', '--sheet', sheet(['01/27;Falsa']))).toMatchObject([{ added: 1 }]);
    expect(await cli('reports', 'label', '--sheet', sheet(['01/27;Falsa']))).toMatchObject([{ unchanged: 1 }]);
  });
});
