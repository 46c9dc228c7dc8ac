// What the scoring queue carries.
// S3's part: https://docs.aws.amazon.com/AmazonS3/latest/userguide/notification-content-structure.html
import * as z from 'zod/mini';
import type { ObjectVersion } from '../../store/clients/bucket.js';
import { PREFIX } from '../../store/data/prefixes.js';
import type { RescoreRequest } from './rescore.js';

const s3Record = z.object({
  eventName: z.string(),
  eventTime: z.iso.datetime(),
  s3: z.object({ object: z.object({ key: z.string(), versionId: z.nullish(z.string()) }) }),
});

const messageSchema = z.union([
  z.object({ Records: z.array(s3Record) }),
  z.object({ rest: z.object({ key: z.string(), versionId: z.optional(z.string()), time: z.string(), done: z.int() }) }),
  z.object({ Event: z.literal('s3:TestEvent') }),
  z.object({
    rescore: z.object({
      collection: z.string(),
      scope: z.enum(['waiting', 'pending']),
      cursor: z.optional(z.string()),
      id: z.optional(z.string()),
      progress: z.optional(z.object({ id: z.string(), version: z.string(), startedAt: z.string(), done: z.int() })),
    }),
  }),
]);

export interface UploadEvent extends ObjectVersion {
  /** When S3 took the upload. */
  time: string;
  /** How many of its reports were taken in by earlier messages. */
  done?: number;
}

export interface Message {
  uploads: UploadEvent[];
  rescore?: RescoreRequest;
}

/** Throws on anything else, which then ends in the dead-letter queue. */
export function parseMessage(body: string): Message {
  const message = messageSchema.parse(JSON.parse(body));
  if ('rest' in message) return { uploads: [message.rest] };
  if ('rescore' in message) return { uploads: [], rescore: message.rescore };
  const created =
    'Records' in message ? message.Records.filter(({ eventName }) => /^ObjectCreated:/.test(eventName)) : [];
  const uploads = created.map(({ eventTime, s3: { object } }) => ({
    // Keys arrive form-encoded: a space is "+", and a plus is "%2B".
    key: decodeURIComponent(object.key.replaceAll('+', ' ')),
    versionId: object.versionId ?? undefined,
    time: new Date(eventTime).toISOString(),
  }));
  return { uploads: uploads.filter(({ key }) => key.startsWith(PREFIX.incoming)) };
}

/** The message that S3 sends for an upload. */
export function uploadMessage({ key, versionId, time }: UploadEvent): object {
  const object = { key: encodeURIComponent(key), versionId };
  return { Records: [{ eventName: 'ObjectCreated:Put', eventTime: time, s3: { object } }] };
}
