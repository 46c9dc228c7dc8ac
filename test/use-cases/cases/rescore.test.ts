import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { sha256 } from '../../../lib/digest.js';
import { wasScoredFirst } from '../../../lib/records/follow-up.js';
import { updateEntry } from '../../../lib/store/data/entries.js';
import { putPack } from '../../../lib/store/data/models.js';
import { addModelFile } from '../../../lib/use-cases/models/add-model.js';
import { movePointer } from '../../../lib/use-cases/models/promotion.js';
import { bundledPackPath } from '../../../lib/use-cases/research/packs.js';
import { recordOutcome } from '../../../lib/use-cases/review/label.js';
import { readReport } from '../../../lib/use-cases/review/read.js';
import { rescoreReport } from '../../../lib/use-cases/scoring/rescore.js';
import { exampleRows, trainedModel } from '../../support/stack.js';
import { freshCollection } from './support.js';

const here = freshCollection();
const [bytes, pack] = [await trainedModel(), bundledPackPath('es')].map((path) => readFileSync(path));
const changed = { expectedFalseRate: 0.01, cutoffs: { high: 2e-9, medium: 1e-9 } };
let report;

beforeEach(async () => {
  await putPack(here.store, sha256(pack), pack);
  const { version } = await addModelFile(here.store, here.collection, { name: 'model', bytes }, 'file');
  await movePointer(here.store, here.name, { version, by: 'ana', from: undefined, action: 'promote' });
  [report] = await here.upload('a.txt', exampleRows[0].text);
});

test('a rescore with the same model applies a changed rate and cut-offs, once, and keeps the earlier score', async () => {
  for (const _ of [1, 2]) await rescoreReport(here.backend, { ...here.collection, ...changed }, report);

  expect(report.priority).toBe('low');
  expect(await readReport(here.store, here.collection, report.id, 'ana')).toMatchObject({
    baseRate: 0.01,
    priority: 'high',
    earlierScores: [{ probability: report.probability }],
  });
});

test('a rescore leaves a report that was taken up after it was listed', async () => {
  await recordOutcome(here.store, report, { outcome: 'interviewed', scoreSeen: true, by: 'ana' });
  await rescoreReport(here.backend, { ...here.collection, ...changed }, report);

  expect(await readReport(here.store, here.collection, report.id, 'ana')).toMatchObject({
    probability: report.probability,
    earlierScores: [],
  });
});

test('a report that was followed up while it awaited a model was not scored first', async () => {
  await recordOutcome(here.store, report, { outcome: 'interviewed', scoreSeen: false, by: 'ana' });
  const waiting = await updateEntry(here.store, report, (entry) => Object({ ...entry, status: 'awaiting-model' }));
  const scored = await rescoreReport(here.backend, here.collection, report);

  expect([waiting, scored].map(Object).map(wasScoredFirst)).toEqual([true, false]);
});
