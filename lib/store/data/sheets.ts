// Sheets that the dashboard has sent, from their preview until they are imported.
import type { ListedVersion, UploadTicket } from '../clients/bucket.js';
import { PREFIX } from './prefixes.js';
import type { Store } from './store.js';

const sheetKey = (collection: string, id: string): string => `${PREFIX.imports}${collection}/${id}`;

export function sheetTicket({ bucket }: Store, collection: string, id: string, size: number): Promise<UploadTicket> {
  return bucket.ticket(sheetKey(collection, id), size);
}

export function getSheet({ bucket }: Store, collection: string, id: string): Promise<Uint8Array | undefined> {
  return bucket.get(sheetKey(collection, id));
}

export function purgeSheet({ bucket }: Store, collection: string, id: string): Promise<void> {
  return bucket.purge(sheetKey(collection, id));
}

export async function* waitingSheets({ bucket }: Store, collection: string): AsyncGenerator<ListedVersion> {
  for await (const page of bucket.versions(sheetKey(collection, ''))) yield* page.filter((each) => !each.deleteMarker);
}
