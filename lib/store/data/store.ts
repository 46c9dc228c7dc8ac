import type { Settings } from '../../records/settings.js';
import { Bucket } from '../clients/bucket.js';
import type { AwsAccess } from '../clients/client-options.js';
import { Table } from '../clients/table.js';
import { PREFIX } from './prefixes.js';

export interface Store {
  table: Table;
  bucket: Bucket;
  /** How long an index may take to show a write. */
  indexLagMs: number;
}

export function openStore(names: { table: string; bucket: string; indexLagMs: number }, access: AwsAccess): Store {
  return {
    table: new Table(names.table, access),
    bucket: new Bucket(names.bucket, access),
    indexLagMs: names.indexLagMs,
  };
}

export function getSettings({ bucket }: Store): Promise<Settings | undefined> {
  return bucket.getJson<Settings>(PREFIX.settings, { withFormat: true });
}

export async function putSettings({ bucket }: Store, settings: Settings): Promise<void> {
  await bucket.putJson(PREFIX.settings, settings);
}
