import { VeripolError } from '../errors.js';
import { getSettings, openStore } from '../store/store.js';
import type { Backend, Resources } from './backend.js';
import type { AwsAccess } from './client-options.js';

/** A running stack as seen from outside its functions: the settings come from the bucket. */
export async function openBackend(resources: Resources, access: AwsAccess): Promise<Backend> {
  const store = openStore(resources, access);
  const settings = await getSettings(store);
  if (!settings) throw new VeripolError('The stack has no settings yet. Let its deploy finish.');
  return { store, settings, resources, access };
}
