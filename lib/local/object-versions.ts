// fauxqs has no versioning. Without it, a key that is reused before intake would lose its first report.

import type { buildApp } from 'fauxqs/app.js';
import { escapeXml } from 'fauxqs/common/xml.js';
import type { S3Store } from 'fauxqs/s3/s3Store.js';
import type { S3Object } from 'fauxqs/s3/s3Types.js';
import { PREFIX } from '../store/data/prefixes.js';

export type Fastify = ReturnType<typeof buildApp>;

/** Holds each replaced upload as `<key>?<version>`. Nothing reads an older version under another prefix. */
const ARCHIVE = 'replaced-uploads';

interface ObjectRequest {
  Params: { bucket?: string; '*'?: string };
  Querystring: { versionId?: string; versions?: string; prefix?: string; partNumber?: string; uploads?: string };
}

type EventRecord = { s3: { bucket: { name: string }; object: { key: string; versionId?: string } } };
type Dispatcher = { buildRecord(event: { bucket: string; key: string }, id?: string): EventRecord };

const versionOf = ({ lastModified, etag }: S3Object): string => `${lastModified.getTime()}.${etag.slice(1, 13)}`;

export function addVersioning(app: Fastify, store: S3Store): void {
  if (!store.hasBucket(ARCHIVE)) store.createBucket(ARCHIVE);
  const currentVersion = (bucket: string, key: string): string | undefined => {
    const object = store.peekObject(bucket, key);
    return object && versionOf(object);
  };

  const dispatcher = store.notificationDispatcher as unknown as Dispatcher;
  const buildRecord = dispatcher.buildRecord.bind(dispatcher);
  dispatcher.buildRecord = (event, id) => {
    const record = buildRecord(event, id);
    record.s3.object.versionId = currentVersion(event.bucket, event.key);
    return record;
  };

  app.addHook<ObjectRequest>('preHandler', ({ method, params, query }, reply, done) => {
    const { bucket, '*': key } = params;
    if (!bucket || !store.hasBucket(bucket)) return done();
    if (!key) {
      if (query.versions === undefined) return done();
      return void reply.type('application/xml').send(listVersions(store, bucket, query.prefix ?? ''));
    }
    const current = currentVersion(bucket, key);
    if (query.versionId && query.versionId !== current) {
      Object.assign(params, { bucket: ARCHIVE, '*': `${key}?${query.versionId}` });
    } else if (current && !query.versionId && key.startsWith(PREFIX.incoming) && replaces(method, query)) {
      const { body, contentType, metadata } = store.getObject(bucket, key);
      store.putObject(ARCHIVE, `${key}?${current}`, body, contentType, metadata);
    }
    done();
  });

  app.addHook<unknown, ObjectRequest>('onSend', ({ params: { bucket, '*': key }, query }, reply, payload, done) => {
    const version = query.versionId ?? (bucket && key && currentVersion(bucket, key));
    if (version && reply.statusCode < 300) reply.header('x-amz-version-id', version);
    done(null, payload);
  });
}

/** A put, a delete, or the last call of an upload in parts. */
function replaces(method: string, query: ObjectRequest['Querystring']): boolean {
  return ['PUT', 'POST', 'DELETE'].includes(method) && query.partNumber === undefined && query.uploads === undefined;
}

function listVersions(store: S3Store, bucket: string, prefix: string): string {
  const list = (name: string): S3Object[] => store.listObjects(name, { prefix, maxKeys: Infinity }).objects;
  const entry = (object: S3Object, key: string, version: string): string =>
    `<Version><Key>${escapeXml(key)}</Key><VersionId>${version}</VersionId><ETag>${escapeXml(object.etag)}</ETag>` +
    `<LastModified>${new Date(Number.parseInt(version, 10)).toISOString()}</LastModified></Version>`;
  const current = list(bucket).map((object) => entry(object, object.key, versionOf(object)));
  const replaced = list(ARCHIVE).map((object) => {
    const at = object.key.lastIndexOf('?');
    return entry(object, object.key.slice(0, at), object.key.slice(at + 1));
  });
  return `<ListVersionsResult><IsTruncated>false</IsTruncated>${[...current, ...replaced].join('')}</ListVersionsResult>`;
}
