import type { Import } from '../../records/models.js';
import type { UploadTicket } from '../clients/bucket.js';
import { PREFIX } from './prefixes.js';
import type { Store } from './store.js';

const partition = (collection: string): string => `imports#${collection}`;
const sheetKey = (collection: string, id: string): string => `${PREFIX.imports}${collection}/${id}`;

export function getImport({ table }: Store, collection: string, id: string): Promise<Import | undefined> {
  return table.get<Import>({ pk: partition(collection), sk: `import#${id}` });
}

export async function putImport({ table }: Store, collection: string, job: Import): Promise<void> {
  await table.put({ pk: partition(collection), sk: `import#${job.id}`, ...job });
}

export async function completeImports({ table }: Store, collection: string): Promise<Map<string, Import>> {
  const imports = await table.all<Import>(partition(collection), 'import#');
  return new Map(imports.filter(({ state }) => state === 'complete').map((job) => [job.id, job]));
}

export function sheetTicket({ bucket }: Store, collection: string, id: string, size: number): Promise<UploadTicket> {
  return bucket.ticket(sheetKey(collection, id), size);
}

export function getSheet({ bucket }: Store, collection: string, id: string): Promise<Uint8Array | undefined> {
  return bucket.get(sheetKey(collection, id));
}

export function purgeSheet({ bucket }: Store, collection: string, id: string): Promise<void> {
  return bucket.purge(sheetKey(collection, id));
}
