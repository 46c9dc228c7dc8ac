// Looking at a collection's models.
import { NotFoundError } from '../../errors.js';
import type { Locale } from '../../i18n/locale.js';
import type { ModelCard } from '../../method/model/model.js';
import { renderReport } from '../../method/report/render.js';
import type { Drift, LivePointer, ModelVersion } from '../../records/models.js';
import { getCard, getDrift, getLive, getModelFile, getVersion, listVersions } from '../../store/data/models.js';
import type { Store } from '../../store/data/store.js';

export interface Models {
  live: LivePointer | null;
  versions: ModelVersion[];
  drift: Drift | null;
}

function required<T>(value: T | undefined, whatIsMissing: string): T {
  if (value === undefined) throw new NotFoundError(whatIsMissing);
  return value;
}

export async function listModels(store: Store, collection: string): Promise<Models> {
  const [live = null, versions, drift = null] = await Promise.all([
    getLive(store, collection),
    listVersions(store, collection),
    getDrift(store, collection),
  ]);
  return { live, versions, drift };
}

export async function liveVersion(store: Store, collection: string): Promise<string> {
  return required(await getLive(store, collection), `${collection} has no live model.`).version;
}

export async function requireVersion(store: Store, collection: string, version: string): Promise<ModelVersion> {
  return required(await getVersion(store, collection, version), `${collection} has no model ${version}.`);
}

export async function showModel(
  store: Store,
  collection: string,
  version: string,
): Promise<ModelVersion & { card: ModelCard }> {
  const record = await requireVersion(store, collection, version);
  return {
    ...record,
    card: required(await getCard<ModelCard>(store, collection, version), `Model ${version} has no card.`),
  };
}

export async function modelFile(store: Store, collection: string, version: string): Promise<Uint8Array> {
  return required(await getModelFile(store, collection, version, 'model'), `${collection} has no model ${version}.`);
}

export async function modelReport(
  store: Store,
  collection: string,
  version: string,
  language?: Locale,
): Promise<string> {
  const { card } = await showModel(store, collection, version);
  const evaluation = required(card.evaluation, `${collection} has no evaluation report for model ${version}.`);
  return renderReport({ title: `${collection}, ${version}`, evaluation, card, language });
}
