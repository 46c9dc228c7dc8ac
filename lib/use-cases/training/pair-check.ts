// Reads some of the collection's own texts, to test a run's candidate on pairs that are made from them.

import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Model } from '../../method/model/model.js';
import { decodePack } from '../../method/text/pack.js';
import { LAYER_PATH } from '../../store/services/layer-paths.js';
import { liveModel } from '../scoring/live-model.js';
import type { RunContext } from './step.js';
import { readRows, rowId } from './stored-rows.js';
import { PAIR_TEXTS, testOnPairs } from './test-on-pairs.js';
import type { Labelled, TextSource } from './training-set.js';

/** Where the texts are stored. A run's files hold no copy of them. */
export interface PairSources {
  labelled: Labelled[];
  unlabelled: TextSource[];
}

/** A report's id is a hash, so the lowest ids are a random sample that changes little from night to night. */
export function pairSources(labelled: Labelled[], unlabelled: TextSource[]): PairSources {
  const ids = [...labelled.map(rowId), ...unlabelled.map(({ id }) => id)];
  const chosen = new Set(ids.sort().slice(0, PAIR_TEXTS));
  return {
    labelled: labelled.filter((row) => chosen.has(rowId(row))),
    unlabelled: unlabelled.filter(({ id }) => chosen.has(id)),
  };
}

export async function checkPairs(
  { backend, collection }: RunContext,
  model: Model,
  sources: PairSources,
): Promise<ReturnType<typeof testOnPairs>> {
  const [packFile, { rows, unlabelled }, live] = await Promise.all([
    readFile(join(backend.layers ?? '', LAYER_PATH.pack(collection.language))),
    readRows(backend.store, collection, sources.labelled, { unlabelled: sources.unlabelled, ids: new Set() }),
    liveModel(backend, collection.name),
  ]);
  return testOnPairs(model, [...rows, ...unlabelled], decodePack(packFile), collection, live?.scorer);
}
