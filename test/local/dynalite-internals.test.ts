// lib/local/table-emulator.ts uses parts of dynalite that it does not promise to keep. Each test names one of them, so
// that a failure after an upgrade says what has changed.
import { DynamoDB } from '@aws-sdk/client-dynamodb';
import { ClassicLevel } from 'classic-level';
import { describe, expect, test } from 'vitest';
import { startTableEmulator } from '../../lib/local/table-emulator.js';
import { INDEXES, keyAttributes } from '../../lib/store/clients/indexes.js';
import { filesHolding, scratchFolder } from '../support/cli.js';
import { createTable } from '../support/table.js';
import { serve } from './emulators.js';

const TableName = 'reports';
const [IndexName] = INDEXES;
const keyOf = (index = undefined) =>
  Object.fromEntries(Object.values(keyAttributes(index)).map((name) => [name, { S: 'a' }]));
const Item = { ...keyOf(), ...keyOf(IndexName), name: { S: 'Quintanilla' } };

async function start(folder, afterKill = false) {
  const { access, stop } = await serve(await startTableEmulator(folder, afterKill));
  return { access, stop, client: new DynamoDB(access) };
}

/** A stopped emulator's folder, with one item that is in one index. */
async function folderWithItem() {
  const folder = scratchFolder();
  const { access, client, stop } = await start(folder);
  await createTable(access, TableName);
  await client.putItem({ TableName, Item });
  await stop();
  return folder;
}

async function inLevel(folder, work) {
  const level = new ClassicLevel(folder);
  await level.open();
  return work(level).finally(() => level.close());
}

const entriesOf = (folder) => inLevel(folder, (level) => level.iterator().all());

describe('dynalite', () => {
  test("serves a `request` event without listening, and closes its LevelDB in its server's `close`", async () => {
    const { client } = await start(await folderWithItem());
    expect(await client.getItem({ TableName, Key: keyOf() })).toMatchObject({ Item });
  });

  test('keeps JSON under the keys table~, item-TABLE~ and index-global~TABLE~INDEX~', async () => {
    const entries = await entriesOf(await folderWithItem());
    expect(entries.map(([key, value]) => [key, JSON.parse(value)])).toEqual([
      [expect.stringMatching(`^index-global~${TableName}~${IndexName}~`), Item],
      [expect.stringMatching(`^item-${TableName}~`), Item],
      [
        expect.stringMatching('^table~'),
        expect.objectContaining({ TableName, GlobalSecondaryIndexes: expect.any(Array) }),
      ],
    ]);
  });

  test('has `getIndexActions` in db/index.js, which rebuilds after a kill the very rows that dynalite writes', async () => {
    const folder = await folderWithItem();
    const intact = await entriesOf(folder);
    const [[key, value]] = intact;
    await inLevel(folder, (level) => level.batch().del(key).put(`${key}stale`, value).write());

    await (await start(folder, true)).stop();

    expect(await entriesOf(folder)).toEqual(intact);
  });

  test('reads through `createValueStream` and makes its LevelDB in `create`, so that a tombstone leaves nothing at once', async () => {
    const folder = scratchFolder();
    const { access, client } = await start(folder);
    await createTable(access, TableName);
    await client.putItem({ TableName, Item });
    await client.scan({ TableName, Limit: 1 });
    expect(filesHolding(folder, 'Quintanilla')).not.toEqual([]);
    await client.putItem({ TableName, Item: { ...keyOf(), kind: { S: 'erased' } } });
    expect(filesHolding(folder, 'Quintanilla')).toEqual([]);
  });

  test("writes through classic-level's `_put` and `_del`, so that gathering those keeps their order", async () => {
    const { client } = await start(await folderWithItem());
    const moved = { ...Item, [keyAttributes(IndexName).sort]: { S: 'b' } };
    await client.putItem({ TableName, Item: moved });
    expect((await client.scan({ TableName, IndexName })).Items).toEqual([moved]);
  });

  test('keeps items in that LevelDB alone, so that compacting it leaves nothing of a deleted one', async () => {
    const folder = await folderWithItem();
    expect(filesHolding(folder, 'Quintanilla')).not.toEqual([]);
    const { client, stop } = await start(folder);
    await client.deleteItem({ TableName, Key: keyOf() });
    await stop();
    expect(filesHolding(folder, 'Quintanilla')).toEqual([]);
  });
});
