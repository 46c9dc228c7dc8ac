import pMap from 'p-map';
import type { Entry, ReportEntry } from '../../records/reports.js';
import { type Collection, findCollection } from '../../records/settings.js';
import { keepEarlierScore, putUtterances, updateEntry } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import { listReports } from '../../store/data/listing.js';
import { getLive } from '../../store/data/models.js';
import { purgeErased } from '../../store/data/purge.js';
import type { Store } from '../../store/data/store.js';
import { getText, putExplanation } from '../../store/data/texts.js';
import type { Backend } from '../../store/services/backend.js';
import { type Assessment, assess, isSampled } from './assess.js';
import { liveModel } from './live-model.js';

/** A message that has the scorer go through a collection, one page for each message. */
export interface RescoreRequest {
  collection: string;
  /** `waiting` takes what has no score for want of a model; `pending`, every report that nobody has taken up yet. */
  scope: 'waiting' | 'pending';
  cursor?: string;
}

const PAGE = 100;

export async function storeDetails(store: Store, id: EntryId, assessment: Assessment): Promise<void> {
  const { result, scores, utterances } = assessment;
  if (result.modelVersion === null) return;
  await Promise.all([putExplanation(store, id, result.modelVersion, { scores }), putUtterances(store, id, utterances)]);
}

/** Scores a stored report with the live model, unless that is the model which scored it. */
export async function rescoreReport(backend: Backend, collection: Collection, report: ReportEntry): Promise<Entry> {
  const { store } = backend;
  const live = await liveModel(backend, collection.name);
  if (!live) return report;
  const entry = await updateEntry(store, report, async (current) => {
    if (current.kind !== 'report' || current.modelVersion === live.model.version) return undefined;
    const text = await getText(store, current);
    if (!text) return undefined;
    const assessment = assess(collection, live.scorer, text, current.offence);
    await storeDetails(store, current, assessment);
    const { status, reason, probability, modelProbability, baseRate, priority, modelVersion, notice } = current;
    const earlier = { status, reason, probability, modelProbability, baseRate, priority, modelVersion, notice };
    if (modelVersion !== null) await keepEarlierScore(store, current, earlier);
    return { ...current, ...assessment.result, sampled: isSampled(collection, current.id, assessment.result) };
  });
  if (entry?.kind === 'erased') await purgeErased(store, entry);
  return entry ?? report;
}

/** Does one page, and returns the request for the next. */
export async function rescorePage(backend: Backend, request: RescoreRequest): Promise<RescoreRequest | undefined> {
  const collection = findCollection(backend.settings, request.collection);
  if (!collection || !(await getLive(backend.store, collection.name))) return undefined;
  const filter = request.scope === 'waiting' ? { status: 'awaiting-model' as const } : { outcome: 'pending' as const };
  const paging = { limit: PAGE, cursor: request.cursor };
  const page = await listReports(backend.store, collection.name, { ...filter, sort: 'date' }, paging);
  await pMap(page.items, (report) => rescoreReport(backend, collection, report), { concurrency: 8 });
  return page.nextCursor ? { ...request, cursor: page.nextCursor } : undefined;
}
