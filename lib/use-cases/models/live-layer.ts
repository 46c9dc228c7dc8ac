import { zipSync } from 'fflate';
import { opaqueId } from '../../digest.js';
import { getLive, getModelFile } from '../../store/data/models.js';
import type { Backend } from '../../store/services/backend.js';
import { lambda } from '../../store/services/functions.js';
import { LAYER_PATH } from '../../store/services/layer-paths.js';
import { rollLayer } from '../../store/services/layer-versions.js';

/** Lambda takes 50 MB in one call. A model that does not fit is read from S3 at each cold start. */
const LAYER_BYTES = 35 * 2 ** 20;

/** Updates the scorer's layer to hold each collection's live model. `dropOlder` deletes its earlier versions. */
export async function refreshLiveLayer(
  { store, settings, resources, access }: Backend,
  { dropOlder = false } = {},
): Promise<void> {
  const pointers = await Promise.all(settings.collections.map(({ name }) => getLive(store, name)));
  const wanted = settings.collections.flatMap(({ name, seedChecksum }, at) => {
    const live = pointers[at];
    return live && live.checksum !== seedChecksum ? { name, ...live } : [];
  });
  if (wanted.length === 0 && !dropOlder) return;

  const zip = async (): Promise<Uint8Array> => {
    const files: Record<string, Uint8Array> = {
      'live-models.txt': Buffer.from(wanted.map((each) => each.version).join('\n')),
    };
    let room = LAYER_BYTES;
    for (const { name, version, checksum } of wanted) {
      const bytes = await getModelFile(store, name, version, 'model');
      if (!bytes || bytes.length > room) continue;
      files[LAYER_PATH.model(checksum)] = bytes;
      room -= bytes.length;
    }
    // A function runs as another user than the one who owns its files, so they must be readable by all.
    return zipSync(files, { level: 0, os: 3, attrs: 0o100644 << 16 });
  };
  const names = { layerName: resources.liveLayer, functionName: resources.scoreFunction };
  await rollLayer(
    lambda(access),
    names,
    { fingerprint: opaqueId(wanted.map(({ checksum }) => checksum)), zip },
    dropOlder ? 1 : undefined,
  );
}
