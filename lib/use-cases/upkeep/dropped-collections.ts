import { InputError } from '../../errors.js';
import { eachReceived } from '../../store/data/finding.js';
import { getSettings, type Store } from '../../store/data/store.js';

async function holdsReports(store: Store, collection: string): Promise<boolean> {
  // A row that release 0.1.0 imported is found only among the labelled ones, until it is migrated.
  for (const which of ['all', 'labelled', 'imported', 'withdrawn'] as const) {
    for await (const _report of eachReceived(store, collection, which)) return true;
  }
  return false;
}

/** The reports of a collection that left the configuration could no longer be seen or erased, and would never expire. */
export async function refuseDroppedCollections(store: Store, configured: string[]): Promise<void> {
  for (const { name } of (await getSettings(store))?.collections ?? []) {
    if (configured.includes(name) || !(await holdsReports(store, name))) continue;
    throw new InputError(
      `The collection "${name}" holds reports, but is not in the configuration. Put it back. To retire it, erase its ` +
        'reports first, with "veripol reports erase" or by setting its retentionDays to 1, and then take it out.',
    );
  }
}
