import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../lib/package-path.js';
import { runHousekeeping } from '../../lib/use-cases/upkeep/housekeeping.js';
import { filesHolding, scratchFolder } from '../support/cli.js';
import { RELEASE_COLLECTIONS } from '../support/release-contents.js';
import { clientsOf, eventually, exampleRows, scratchFile, trainedModel } from '../support/stack.js';

async function openRelease() {
  const folder = scratchFolder();
  for (const [path, bytes] of Object.entries(
    unzipSync(readFileSync(packagePath('test/fixtures/releases/0.1.0.zip'))),
  )) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const data = join(folder, 'data');
  const { startLocalStack } = await import(packagePath('dist', 'local.js'));
  const local = await startLocalStack({ config: { collections: RELEASE_COLLECTIONS }, data, port: 0 });
  onTestFinished(local.stop);
  const stack = clientsOf({ ...local, bucket: local.backend.resources.bucket }, data);
  const models = () => stack.api('/collections/robos/models');
  const afterHousekeeping = async () => {
    // The feed of changes holds back what an index may not show yet.
    await sleep(local.backend.store.indexLagMs);
    await runHousekeeping(local.backend);
    return models();
  };
  return { stack, data, store: local.backend.store, afterHousekeeping, old: (await models()).live };
}

test('a model of 0.1.0 that may hold an erased case goes once a successor is live', async () => {
  const { stack, data, store, afterHousekeeping, old } = await openRelease();
  await stack.cli('reports', 'erase', exampleRows[0].id);
  expect((await afterHousekeeping()).live.version).toBe(old.version);

  await stack.cli('models', 'promote', await trainedModel());
  const { live } = await eventually(async () => {
    const models = await afterHousekeeping();
    return models.versions.length === 1 && models;
  });
  expect(live.previous).toEqual([]);
  expect((await store.bucket.versions(`models/robos/${old.version}/`).next()).value).toEqual([]);
  expect(filesHolding(join(data, 'runtime'), old.checksum)).toEqual([]);
  const scored = (await stack.reports('robos')).find(({ modelVersion }) => modelVersion === old.version);
  expect((await stack.api(`/collections/robos/reports/${scored.id}`)).contributions).not.toEqual([]);
});

test('it stays if what was erased came after it', async () => {
  const { stack, afterHousekeeping, old } = await openRelease();
  const [{ id }] = await stack.cli('upload', scratchFile('new.txt', `${exampleRows[0].text} Que llovía.`), '--wait');
  await stack.cli('reports', 'erase', id);
  await stack.cli('models', 'promote', await trainedModel());
  expect((await afterHousekeeping()).live.previous).toEqual([old.version]);
});
