import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { cancelTraining } from '../../lib/use-cases/cases/remove.js';
import { awaitRun, startRun } from '../../lib/use-cases/training/runs.js';
import { embedLocal, groupedCorpus, trainedModel } from '../support/stack.js';

let stack;
let around;
const versions = [];

beforeAll(async () => {
  stack = await embedLocal({ robos: { language: 'es' } }, { task: (invoke) => (event) => around(event, invoke) });
  await stack.cli('import', groupedCorpus());
  for (const seed of ['1', '2', '3', '4', '5']) {
    versions.push(
      (await stack.cli('models', 'promote', await trainedModel(undefined, 'es', '--seed', seed)))[0].version,
    );
  }
});
beforeEach(() => {
  around = (event, invoke) => invoke(event);
});
afterAll(() => stack.stop());

const models = () => stack.api('/collections/robos/models');
const rollBack = (version) => stack.request('/collections/robos/rollback', { method: 'POST', body: { version } });
const retrain = async () =>
  awaitRun(stack.backend.store, { collection: 'robos', runId: (await startRun(stack.backend, 'robos', 'test')).id });

test('a rollback goes to its target once, and to no other', async () => {
  expect((await rollBack(versions[2])).status).toBe(409);
  for (const _attempt of [1, 2])
    expect(await (await rollBack(versions[3])).json()).toMatchObject({ version: versions[3] });
  expect((await stack.tryCli('models', 'rollback', versions[0])).stderr).toContain(`would go to ${versions[2]}`);
  expect(await stack.cli('models', 'rollback', versions[2])).toMatchObject([{ version: versions[2] }]);
});

test('a rollback with an empty body goes back one', async () => {
  const headers = { authorization: `Bearer ${stack.token}`, 'content-type': 'application/json' };
  const answer = await fetch(`${stack.url}/api/collections/robos/rollback`, { method: 'POST', headers });
  expect(await answer.json()).toMatchObject({ version: versions[1] });
});

test.each([
  ['before', 'gate'],
  ['after', 'gate'],
  ['before', 'publish'],
])('a run that is cancelled %s "%s" leaves no model', async (when, state) => {
  const before = await models();
  const files = async () => (await stack.backend.store.bucket.versions('models/').next()).value;
  const stored = await files();
  around = async (event, invoke) => {
    const cancel = (moment) => event.task === state && moment === when && cancelTraining(stack.backend.store, 'robos');
    await cancel('before');
    return invoke(event).finally(() => cancel('after'));
  };
  const run = await retrain();
  expect([run.outcome, run.version]).toEqual(['cancelled', undefined]);
  expect(await models()).toMatchObject({ versions: before.versions, live: { version: before.live.version } });
  expect(await files()).toEqual(stored);
});

test('a rollback made while a run waits for its turn stands', async () => {
  around = async (event, invoke) => {
    const answer = await invoke(event);
    if (event.task === 'begin') await rollBack(versions[0]);
    return answer;
  };
  expect(await retrain()).toMatchObject({ outcome: 'held', gate: { decision: 'promote' } });
  expect((await models()).live.version).toBe(versions[0]);
});
