// lib/local/object-emulator.ts and object-versions.ts use parts of fauxqs that it does not promise to keep. Each test
// names one of them, so that a failure after an upgrade says what has changed.
import { cpSync } from 'node:fs';
import { S3 } from '@aws-sdk/client-s3';
import { SQS } from '@aws-sdk/client-sqs';
import { describe, expect, test } from 'vitest';
import { filesHolding, scratchFolder } from '../support/cli.js';
import { serve } from './emulators.js';

const [Bucket, Key] = ['reports', 'incoming/robos/a.txt'];

async function start(folder = scratchFolder()) {
  // Imported here, so that the tests of fauxqs's files still run if this fails.
  const { startObjectEmulator } = await import('../../lib/local/object-emulator.js');
  const { access, stop } = await serve(await startObjectEmulator(folder));
  const [s3, sqs] = [new S3({ ...access, forcePathStyle: true }), new SQS({ ...access, useQueueUrlAsEndpoint: false })];
  await s3.createBucket({ Bucket });
  const { QueueUrl } = await sqs.createQueue({ QueueName: 'events', Attributes: { VisibilityTimeout: '3600' } });
  return {
    folder,
    // On a copy of the folder, because libsql keeps its lock until the process ends or collects its statements.
    async restart() {
      await stop();
      const copy = scratchFolder();
      cpSync(folder, copy, { recursive: true });
      return start(copy);
    },
    s3,
    put: async (Body) => (await s3.putObject({ Bucket, Key, Body })).VersionId,
    read: async (VersionId = undefined) => (await s3.getObject({ Bucket, Key, VersionId })).Body.transformToString(),
    send: (MessageBody) => sqs.sendMessage({ QueueUrl, MessageBody }),
    receive: async () =>
      ((await sqs.receiveMessage({ QueueUrl, MaxNumberOfMessages: 10 })).Messages ?? []).map(({ Body }) => Body),
    queueArn: async () =>
      (await sqs.getQueueAttributes({ QueueUrl, AttributeNames: ['QueueArn'] })).Attributes.QueueArn,
  };
}

test.each([
  ['app.js', 'buildApp', () => import('fauxqs/app.js')],
  ['persistence.js', 'PersistenceManager', () => import('fauxqs/persistence.js')],
  ['s3/s3Store.js', 'S3Store', () => import('fauxqs/s3/s3Store.js')],
  ['sns/snsStore.js', 'SnsStore', () => import('fauxqs/sns/snsStore.js')],
  ['sqs/sqsStore.js', 'SqsStore', () => import('fauxqs/sqs/sqsStore.js')],
  ['common/xml.js', 'escapeXml', () => import('fauxqs/common/xml.js')],
])('fauxqs has a file dist/%s that exports %s', async (_file, name, load) => {
  expect((await load())[name]).toBeTypeOf('function');
});

describe('fauxqs', () => {
  test("saves through each store's and each loaded queue's `persistence`, with libsql as node:sqlite", async () => {
    const first = await start();
    await first.put('kept');
    const second = await first.restart();
    await second.send('sent to a loaded queue');

    const third = await second.restart();
    expect([await third.read(), await third.receive()]).toEqual(['kept', ['sent to a loaded queue']]);
  });

  test('marks a received message in `receipt_handle` and `visibility_deadline` of its table sqs_messages', async () => {
    const first = await start();
    await first.send('in flight');
    expect([await first.receive(), await first.receive()]).toEqual([['in flight'], []]);

    expect(await (await first.restart()).receive()).toEqual(['in flight']);
  });

  test('keeps objects in `PersistenceManager.db` alone, so that emptying its log leaves no deleted text', async () => {
    const { s3, put, folder } = await start();
    const VersionId = await put('ornitorrinco');
    expect(filesHolding(folder, 'ornitorrinco')).not.toEqual([]);
    await s3.deleteObject({ Bucket, Key, VersionId });
    expect(filesHolding(folder, 'ornitorrinco')).toEqual([]);
  });

  test('locks that database against a second process', async () => {
    await expect(start((await start()).folder)).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  });

  test('builds its routes with Fastify, whose `onRoute` hook lifts the limit of 11 MiB', async () => {
    const { s3, put } = await start();
    await put(Buffer.alloc(12 * 2 ** 20));
    expect(await s3.headObject({ Bucket, Key })).toMatchObject({ ContentLength: 12 * 2 ** 20 });
  });

  test("reads the route's `bucket` and `*` after `preHandler`, which can so redirect to a replaced version", async () => {
    const { s3, put, read } = await start();
    const versions = [await put('first'), await put('second')];
    expect(await Promise.all([...versions, undefined].map(read))).toEqual(['first', 'second', 'second']);
    const listed = async () => (await s3.listObjectVersions({ Bucket })).Versions.map(({ VersionId }) => VersionId);
    expect((await listed()).sort()).toEqual(versions.toSorted());

    await s3.deleteObject({ Bucket, Key, VersionId: versions[0] });
    expect(await listed()).toEqual([versions[1]]);
  });

  test("makes events with `notificationDispatcher.buildRecord`, where the object's version is added", async () => {
    const { s3, put, receive, queueArn } = await start();
    const QueueConfigurations = [{ QueueArn: await queueArn(), Events: ['s3:ObjectCreated:*'] }];
    await s3.putBucketNotificationConfiguration({ Bucket, NotificationConfiguration: { QueueConfigurations } });
    const versionId = await put('text');

    const records = (await receive()).flatMap((body) => JSON.parse(body).Records ?? []);
    expect(records).toMatchObject([{ s3: { object: { versionId: expect.stringContaining(versionId) } } }]);
  });
});
