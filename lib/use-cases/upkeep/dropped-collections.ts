import { InputError } from '../../errors.js';
import { holdsReports } from '../../store/data/finding.js';
import { getSettings, type Store } from '../../store/data/store.js';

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
