import type { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  ListObjectVersionsCommand,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import pMap from 'p-map';
import { type AwsAccess, clientOptions, IN_FLIGHT, unless } from './client-options.js';
import { checkFormat, FORMAT } from './format.js';

export interface ObjectVersion {
  key: string;
  versionId?: string;
}

export interface StoredObject {
  /** Undefined if the object is larger than was asked for. */
  bytes?: Uint8Array;
  etag: string;
  versionId?: string;
  metadata: Record<string, string>;
}

export interface ListedVersion extends ObjectVersion {
  modifiedAt: string;
  deleteMarker: boolean;
}

/** A presigned URL for uploading one object of a fixed size. */
export interface UploadTicket {
  url: string;
  headers: Record<string, string>;
}

const TICKET_SECONDS = 900;

/** The S3 operations that veripol uses. */
export class Bucket {
  readonly #client: S3Client;
  readonly name: string;

  constructor(name: string, access: AwsAccess) {
    this.name = name;
    this.#client = new S3Client({
      ...clientOptions(access),
      // Otherwise a presigned URL carries the checksum of an empty body, and S3 refuses the real one.
      requestChecksumCalculation: 'WHEN_REQUIRED',
    });
  }

  async getObject({ key, versionId }: ObjectVersion, maxBytes = Infinity): Promise<StoredObject | undefined> {
    const get = new GetObjectCommand({ Bucket: this.name, Key: key, VersionId: versionId });
    const object = await unless(['NoSuchKey', 'NoSuchVersion'], this.#client.send(get));
    if (!object?.Body) return undefined;
    const head = { etag: object.ETag ?? '', versionId: object.VersionId, metadata: object.Metadata ?? {} };
    if ((object.ContentLength ?? 0) <= maxBytes) return { ...head, bytes: await object.Body.transformToByteArray() };
    (object.Body as Readable).destroy();
    return head;
  }

  async get(key: string): Promise<Uint8Array | undefined> {
    return (await this.getObject({ key }))?.bytes;
  }

  async getJson<T>(key: string, { withFormat = false } = {}): Promise<T | undefined> {
    const bytes = await this.get(key);
    if (!bytes) return undefined;
    const { format, ...value } = JSON.parse(new TextDecoder().decode(bytes));
    checkFormat(format, 'A stored object');
    return (withFormat ? { ...value, format } : value) as T;
  }

  async put(key: string, body: Uint8Array | string, metadata?: Record<string, string>): Promise<ObjectVersion> {
    const put = new PutObjectCommand({ Bucket: this.name, Key: key, Body: body, Metadata: metadata });
    return { key, versionId: (await this.#client.send(put)).VersionId };
  }

  async putJson(key: string, value: object): Promise<void> {
    await this.put(key, JSON.stringify({ ...value, format: FORMAT }));
  }

  async ticket(key: string, size: number, metadata: Record<string, string> = {}): Promise<UploadTicket> {
    const { getSignedUrl } = await import('@aws-sdk/s3-request-presigner');
    const headers = Object.fromEntries(Object.entries(metadata).map(([name, value]) => [`x-amz-meta-${name}`, value]));
    const put = new PutObjectCommand({ Bucket: this.name, Key: key, ContentLength: size, Metadata: metadata });
    const options = { expiresIn: TICKET_SECONDS, unhoistableHeaders: new Set(Object.keys(headers)) };
    return { url: await getSignedUrl(this.#client, put, options), headers };
  }

  async *versions(prefix: string): AsyncGenerator<ListedVersion[]> {
    let markers: { KeyMarker?: string; VersionIdMarker?: string } | undefined = {};
    while (markers) {
      const list: ListObjectVersionsCommand = new ListObjectVersionsCommand({
        Bucket: this.name,
        Prefix: prefix,
        ...markers,
      });
      const page = await this.#client.send(list);
      yield [...(page.Versions ?? []), ...(page.DeleteMarkers ?? [])].map((version) => ({
        key: version.Key ?? '',
        versionId: version.VersionId,
        modifiedAt: (version.LastModified ?? new Date()).toISOString(),
        deleteMarker: !('ETag' in version),
      }));
      markers = page.IsTruncated
        ? { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker }
        : undefined;
    }
  }

  async deleteVersion({ key, versionId }: ObjectVersion): Promise<void> {
    await this.#client.send(new DeleteObjectCommand({ Bucket: this.name, Key: key, VersionId: versionId }));
  }

  /** Deletes every version of every object under `prefix`. A plain delete would only hide them. */
  async purge(prefix: string): Promise<void> {
    const versions: ObjectVersion[] = [];
    for await (const page of this.versions(prefix)) versions.push(...page);
    await pMap(versions, (version) => this.deleteVersion(version), IN_FLIGHT);
  }
}
