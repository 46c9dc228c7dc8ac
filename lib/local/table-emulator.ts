// DynamoDB: dynalite, which keeps its tables in LevelDB.
// test/local/dynalite-internals.test.ts checks each internal that this file relies on.
import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { promisify } from 'node:util';
import { ClassicLevel } from 'classic-level';
import dynalite from 'dynalite';
import db from 'dynalite/db/index.js';

export interface TableEmulator {
  handle: RequestListener;
  stop(): Promise<void>;
}

type Level = ClassicLevel<string, unknown>;

const range = (prefix: string): { gte: string; lt: string } => ({ gte: prefix, lt: `${prefix}\xff` });

export async function startTableEmulator(path: string, afterKill: boolean): Promise<TableEmulator> {
  if (afterKill) await withLevel(path, rebuildIndexes);
  const server = dynalite({ path, createTableMs: 0 });
  return {
    handle: (request, response) => server.emit('request', request, response),
    stop: async () => {
      // dynalite closes its database only when a listening server is closed.
      await once(server.listen(0, '127.0.0.1'), 'listening');
      await promisify(server.close.bind(server))();
      // Deleted items, such as an erased report's file name, stay in LevelDB's files until they are compacted.
      await withLevel(path, (level) => level.compactRange('', '\xff'));
    },
  };
}

async function withLevel(path: string, work: (level: Level) => Promise<void>): Promise<void> {
  const level: Level = new ClassicLevel(path, { valueEncoding: 'json' });
  await level.open();
  try {
    await work(level);
  } finally {
    await level.close();
  }
}

/** dynalite writes an item and its index rows one by one, so a kill can leave them inconsistent. */
async function rebuildIndexes(level: Level): Promise<void> {
  await level.clear(range('index-'));
  for (const table of await level.values(range('table~')).all()) {
    const { TableName, GlobalSecondaryIndexes = [] } = table as { TableName: string; GlobalSecondaryIndexes?: unknown };
    const indexRows = (item: unknown): { type: 'put'; key: string; value: unknown }[] =>
      db.getIndexActions(GlobalSecondaryIndexes, undefined, item, table).puts.map((put) => ({
        type: 'put',
        key: `index-global~${TableName}~${put.index}~${put.key}`,
        value: put.item,
      }));
    const items = level.values(range(`item-${TableName}~`));
    for (let some = await items.nextv(500); some.length > 0; some = await items.nextv(500)) {
      await level.batch(some.flatMap(indexRows));
    }
    await items.close();
  }
}
