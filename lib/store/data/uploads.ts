import { randomUUID } from 'node:crypto';
import { opaqueId } from '../../digest.js';
import type { InputFile } from '../../intake/files/types.js';
import { type CaseDetails, FIELD_NAMES, hyphenated } from '../../records/report-fields.js';
import type { ListedVersion, ObjectVersion, StoredObject, UploadTicket } from '../clients/bucket.js';
import type { Key } from '../clients/table.js';
import { PREFIX } from './prefixes.js';
import type { Store } from './store.js';

export interface Upload extends StoredObject {
  /** What the upload says about itself, as S3 object metadata. */
  details: CaseDetails;
}

/** Records that an upload was fully processed. Its reports' ids derive from `source` and their position in the file. */
export interface Receipt {
  upload: string;
  source: string;
  reports: number;
}

export const reportId = (source: string, place: number): string => opaqueId(source, place);

/** The collection that a key under `incoming/` names, if it names one. */
export function collectionOfKey(key: string): string | undefined {
  const [collection, ...rest] = key.slice(PREFIX.incoming.length).split('/');
  return rest.length > 0 ? collection : undefined;
}

function uniqueKey(collection: string, name: string): string {
  return `${PREFIX.incoming}${collection}/${randomUUID()}/${name.replace(/[/\\\p{Cc}]/gu, '_')}`;
}

export function putUpload(
  { bucket }: Store,
  collection: string,
  file: InputFile,
  details: CaseDetails = {},
): Promise<ObjectVersion> {
  return bucket.put(uniqueKey(collection, file.name), file.bytes, toMetadata(details));
}

export async function uploadTicket(
  { bucket }: Store,
  collection: string,
  { name, size, ...details }: CaseDetails & { name: string; size: number },
): Promise<UploadTicket & { key: string }> {
  const key = uniqueKey(collection, name);
  return { key, ...(await bucket.ticket(key, size, toMetadata(details))) };
}

export async function getUpload(
  { bucket }: Store,
  version: ObjectVersion,
  maxBytes: number,
): Promise<Upload | undefined> {
  const object = await bucket.getObject(version, maxBytes);
  if (!object) return undefined;
  const given = FIELD_NAMES.filter((detail) => object.metadata[hyphenated(detail)]);
  const details = Object.fromEntries(
    given.map((detail) => [detail, decodeHeader(object.metadata[hyphenated(detail)])]),
  );
  return { ...object, details };
}

export function deleteUpload({ bucket }: Store, version: ObjectVersion): Promise<void> {
  return bucket.deleteVersion(version);
}

const uploadId = ({ key, versionId }: ObjectVersion): string => opaqueId(key, versionId);
const receiptKey = (version: ObjectVersion): Key => ({ pk: `receipt#${uploadId(version)}`, sk: 'receipt' });

export async function putReceipt(store: Store, version: ObjectVersion, source: string, reports: number): Promise<void> {
  await store.table.put({ ...receiptKey(version), upload: uploadId(version), source, reports });
}

/** The receipt of each upload, in the same order; undefined where it has not been processed. */
export async function getReceipts({ table }: Store, versions: ObjectVersion[]): Promise<(Receipt | undefined)[]> {
  const receipts = await table.getMany<Receipt>(versions.map(receiptKey));
  const byUpload = new Map(receipts.map((receipt) => [receipt.upload, receipt]));
  return versions.map((version) => byUpload.get(uploadId(version)));
}

export async function* uploadsWithoutReceipt(store: Store): AsyncGenerator<ListedVersion> {
  for await (const page of store.bucket.versions(PREFIX.incoming)) {
    const versions = page.filter((version) => !version.deleteMarker);
    const receipts = await getReceipts(store, versions);
    yield* versions.filter((_, at) => !receipts[at]);
  }
}

/** Metadata travels in HTTP headers, which hold ASCII only. */
function toMetadata(details: CaseDetails): Record<string, string> {
  return Object.fromEntries(
    FIELD_NAMES.flatMap((detail) =>
      details[detail] ? [[hyphenated(detail), encodeURIComponent(details[detail])]] : [],
    ),
  );
}

/** Undoes percent-encoding, and the RFC 2047 words in which S3 returns a value that was sent unencoded. */
function decodeHeader(value: string): string {
  const percentDecoded = (text: string): string =>
    text.replace(/(%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
  const word = /=\?UTF-8\?([BQ])\?([^?]*)\?=(\s+(?==\?))?/gi;
  return percentDecoded(
    value.replace(word, (_, encoding: string, text: string) =>
      /b/i.test(encoding) ? Buffer.from(text, 'base64').toString() : text.replaceAll('_', ' ').replaceAll('=', '%'),
    ),
  );
}
