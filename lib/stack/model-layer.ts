import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LAYER_PATH } from '../aws/layer-paths.js';
import { readConfiguredFile } from '../config/load.js';
import type { Config } from '../config/schema.js';
import { type Collection, checkModelFits, type Settings } from '../config/settings.js';
import { InputError } from '../errors.js';
import { parseDictionary } from '../features/dictionary.js';
import { decodeText } from '../intake/decode.js';
import { decodeModel } from '../model/model-file.js';
import { referenceModelPath } from '../offline/reference-path.js';
import { loadBundledPack } from '../packs.js';

/** Writes the model layer's files: the collections' settings, which can outgrow an environment, and the seed models. */
export function writeModelLayer(folder: string, config: Config): void {
  rmSync(folder, { recursive: true, force: true });
  const write = (path: string, content: Uint8Array | string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const collections = Object.entries(config.collections).map(
    ([name, { seedModel, dictionary, ...rest }]): Collection => {
      const collection = { name, ...rest, dictionary: dictionary && decodeText(readConfiguredFile(dictionary)) };
      if (collection.dictionary) parseDictionary(collection.dictionary, dictionary);
      if (!seedModel) return collection;
      const bytes = readConfiguredFile(seedModel === 'reference' ? referenceModelPath() : seedModel);
      const model = decodeModel(bytes, seedModel);
      checkModelFits(collection, model, seedModel);
      if (model.packChecksum !== loadBundledPack(model.language).checksum) {
        throw new InputError(`${seedModel} was trained with another release's language pack. Train it again.`);
      }
      write(LAYER_PATH.model(model.checksum), bytes);
      return { ...collection, seedChecksum: model.checksum };
    },
  );
  write(LAYER_PATH.settings, JSON.stringify({ format: 1, collections } satisfies Settings));
}
