import { VeripolError } from '../../errors.js';
import type { AwsAccess } from '../clients/client-options.js';
import { FORMAT } from '../clients/format.js';
import { getSettings, openStore } from '../data/store.js';
import type { Backend, Resources } from './backend.js';

/** A running stack as seen from outside its functions: the settings come from the bucket. */
export async function openBackend(resources: Resources, access: AwsAccess): Promise<Backend> {
  const store = openStore(resources, access);
  const settings = await getSettings(store);
  if (!settings) throw new VeripolError('The stack has no settings yet. Let its deploy finish.');
  // The stack's functions could not read what this release writes.
  if (settings.format < FORMAT) throw new VeripolError('The stack runs an older release. Deploy this one first.');
  return { store, settings, resources, access };
}
