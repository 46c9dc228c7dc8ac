import { InputError } from '../../errors.js';
import type { InputFile } from '../../intake/files/types.js';
import type { Model } from '../../method/model/model.js';
import { decodeModel } from '../../method/model/model-file.js';
import type { ModelVersion } from '../../records/models.js';
import { type Collection, checkModelFits } from '../../records/settings.js';
import { getVersion, hasPack, putModelFiles, putVersion } from '../../store/data/models.js';
import type { Store } from '../../store/data/store.js';
import { now } from '../../time.js';

type Provenance = Pick<ModelVersion, 'source' | 'createdAt' | 'runId' | 'gate' | 'countsCases'>;

/**
 * Stores a model with its card. The table item is written last, so that every listed version is complete.
 */
export async function addModel(
  store: Store,
  collection: string,
  { model, bytes }: { model: Model; bytes: Uint8Array },
  provenance: Provenance,
): Promise<ModelVersion> {
  const { version, checksum, recipe, card } = model;
  const { evaluation, reference } = card;
  await putModelFiles(store, collection, version, { model: bytes, card });
  const figures = { rows: evaluation?.rows, accuracy: evaluation?.accuracy, auc: evaluation?.auc };
  const record = { version, checksum, recipe, reference, ...figures, ...provenance };
  await putVersion(store, collection, record);
  return record;
}

/** Stores a model that was trained elsewhere, unless it is stored already. */
export async function addModelFile(
  store: Store,
  collection: Collection,
  { name, bytes }: InputFile,
  source: 'file' | 'seed',
): Promise<ModelVersion> {
  const model = decodeModel(bytes, name);
  checkModelFits(collection, model, name);
  if (!(await hasPack(store, model.packChecksum))) {
    throw new InputError(
      `${name} reads with a language pack that this stack never had. Train it with the deployed release.`,
    );
  }
  const known = await getVersion(store, collection.name, model.version);
  return known ?? addModel(store, collection.name, { model, bytes }, { source, createdAt: now() });
}
