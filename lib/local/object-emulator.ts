// S3 and SQS: fauxqs, assembled from its internal modules so that it opens no port of its own.
// test/local/fauxqs-internals.test.ts checks each internal that this file and object-versions.ts rely on.
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { RequestListener } from 'node:http';
import { buildApp } from 'fauxqs/app.js';
import { PersistenceManager } from 'fauxqs/persistence.js';
import { S3Store } from 'fauxqs/s3/s3Store.js';
import { SnsStore } from 'fauxqs/sns/snsStore.js';
import { SqsStore } from 'fauxqs/sqs/sqsStore.js';
import { addVersioning, type Fastify } from './object-versions.js';
import type { DatabaseSync } from './sqlite.js';

export interface ObjectEmulator {
  handle: RequestListener;
  stop(): Promise<void>;
}

/**
 * fauxqs refuses bodies over 11 MiB. Training snapshots are far larger, and an oversized upload must reach the scorer.
 */
const BODY_BYTES = 2 ** 30 - 1;
const TIDY_MS = 1000;

/** Throws SQLITE_BUSY if another process has the folder. */
export async function startObjectEmulator(folder: string): Promise<ObjectEmulator> {
  const persistence = new PersistenceManager(folder);
  const database = (persistence as unknown as { db: DatabaseSync }).db;
  // After a restart no consumer holds a message, so make each visible again at once.
  database.exec('UPDATE sqs_messages SET receipt_handle = NULL, visibility_deadline = NULL');

  const stores = { sqsStore: new SqsStore(), snsStore: new SnsStore(), s3Store: new S3Store() };
  persistence.load(stores.sqsStore, stores.snsStore, stores.s3Store);
  for (const holder of [stores.sqsStore, stores.s3Store, ...stores.sqsStore.allQueues()]) {
    holder.persistence = persistence;
  }

  // Routes are added as the app is built, so this channel is the only place to change their limit.
  const raiseLimit = (message: unknown): void => {
    (message as { fastify: Fastify }).fastify.addHook('onRoute', (route) => {
      route.bodyLimit = BODY_BYTES;
    });
  };
  subscribe('fastify.initialization', raiseLimit);
  const app = buildApp({ logger: false, stores });
  unsubscribe('fastify.initialization', raiseLimit);

  addVersioning(app, stores.s3Store);
  // The write-ahead log still holds what was deleted, until it is emptied. That is done at once for an object. Messages,
  // which hold files' names, go by the hundred, and are left to a timer.
  const emptyLog = (): unknown => database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  // A row that SQLite has moved can leave a copy in its old page, which only a rewrite of the file removes. That is done
  // once deletions pause, and at the start in case the last process was killed first.
  let deletedAt: number | undefined = 0;
  const tidy = (pauseMs: number): void => {
    if (deletedAt !== undefined && Date.now() - deletedAt >= pauseMs) {
      database.exec('VACUUM');
      deletedAt = undefined;
    }
    emptyLog();
  };
  tidy(0);
  const timer = setInterval(tidy, TIDY_MS, TIDY_MS).unref();
  app.addHook('onSend', (request, _reply, payload, done) => {
    if (request.method === 'DELETE') {
      deletedAt = Date.now();
      emptyLog();
    }
    done(null, payload);
  });
  await app.ready();
  return {
    handle: app.routing,
    stop: async () => {
      clearInterval(timer);
      await app.close();
      tidy(0);
      persistence.close();
    },
  };
}
