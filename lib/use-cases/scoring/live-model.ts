import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { VeripolError } from '../../errors.js';
import type { Model } from '../../method/model/model.js';
import { decodeModel } from '../../method/model/model-file.js';
import { createScorer, type Scorer } from '../../method/model/scorer.js';
import { decodePack } from '../../method/text/pack.js';
import type { LivePointer } from '../../records/models.js';
import { getLive, getModelFile, getPack } from '../../store/data/models.js';
import type { Backend } from '../../store/services/backend.js';
import { LAYER_PATH } from '../../store/services/layer-paths.js';

export interface LoadedModel {
  model: Model;
  scorer: Scorer;
}

/** The last model that each collection used in this process. */
const loaded = new Map<string, { checksum: string; loading: Promise<LoadedModel> }>();

/** The pointer is read on every call, so a promotion or a rollback holds from the next one. */
export async function liveModel(backend: Backend, collection: string): Promise<LoadedModel | undefined> {
  const live = await getLive(backend.store, collection);
  if (!live) return undefined;
  const known = loaded.get(collection);
  if (known?.checksum === live.checksum) return known.loading;
  const loading = load(backend, collection, live);
  loaded.set(collection, { checksum: live.checksum, loading });
  loading.catch(() => loaded.delete(collection));
  return loading;
}

/** The layers are only a cache: what they lack, or hold in another version, comes from S3. */
async function load({ store, layers }: Backend, collection: string, live: LivePointer): Promise<LoadedModel> {
  const fromLayer = async (path: string): Promise<Uint8Array | undefined> =>
    layers ? readFile(join(layers, path)).catch(() => undefined) : undefined;

  const name = `Model ${live.version} of ${collection}`;
  const bytes =
    (await fromLayer(LAYER_PATH.model(live.checksum))) ??
    (await getModelFile(store, collection, live.version, 'model'));
  const model = bytes && decodeModel(bytes, name);
  if (model?.checksum !== live.checksum) throw new VeripolError(`${name} is missing from the bucket, or was replaced.`);

  const bundled = await fromLayer(LAYER_PATH.pack(model.language));
  const cached = bundled && decodePack(bundled);
  if (cached?.checksum === model.packChecksum) return { model, scorer: createScorer(model, cached) };
  const stored = await getPack(store, model.packChecksum);
  if (!stored) throw new VeripolError(`${name} needs language pack ${model.packChecksum}, which is not in the bucket.`);
  return { model, scorer: createScorer(model, decodePack(stored)) };
}
