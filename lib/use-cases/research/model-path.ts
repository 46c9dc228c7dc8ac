import { readInputFile } from '../../intake/files/read-file.js';
import type { Model } from '../../method/model/model.js';
import { decodeModel, encodeModel } from '../../method/model/model-file.js';
import { writeWhole } from './output-file.js';
import { referenceModelPath } from './reference-path.js';

const MAX_MODEL_BYTES = 100 * 2 ** 20;

/** Reads a model file, or the VeriPol paper's published model if the path is `reference`. */
export async function loadModel(path: string): Promise<Model> {
  const { bytes } = await readInputFile(path === 'reference' ? referenceModelPath() : path, MAX_MODEL_BYTES);
  return decodeModel(bytes, path);
}

export const saveModel = (model: Model, path: string): Promise<void> => writeWhole(path, encodeModel(model));
