import { NotFoundError } from '../../errors.js';
import type { Run } from '../../records/models.js';
import { type Key, NEW_ITEM } from '../clients/table.js';
import { lockHolder } from './locks.js';
import { getLive } from './models.js';
import { PREFIX } from './prefixes.js';
import type { Store } from './store.js';

export interface RunId {
  collection: string;
  runId: string;
}

export interface RunRecord extends Run {
  revision: number;
  /** Of the data, settings, language pack and code that the run trained with. */
  fingerprint?: string;
  /** When the live model had last been changed, as of the run's start. */
  liveSince?: string;
  /** What release 0.1.0 kept in its place. */
  liveRevision?: number;
  /** What a step's last error said, kept for the outcome in case the retries fail too. */
  failure?: string;
  /** Set by an erasure. */
  cancelled?: boolean;
  /** Set just before its model goes live. From then on it is too late to cancel. */
  committed?: boolean;
  /** The first fold of each range that is done. */
  rangesDone?: number[];
}

const runKey = ({ collection, runId }: RunId): Key => ({ pk: `runs#${collection}`, sk: `run#${runId}` });
const timeKey = ({ collection }: RunId, run: Run): Key => ({
  pk: `runs#${collection}`,
  sk: `started#${run.startedAt}#${run.id}`,
});

export const collectionLock = (collection: string): string => `training#${collection}`;

export const isCancelled = (run?: RunRecord): boolean => !!run?.cancelled && !run.committed;

export function getRun({ table }: Store, id: RunId): Promise<RunRecord | undefined> {
  return table.get<RunRecord>(runKey(id));
}

/** Does nothing if the run is already recorded. */
export async function createRun(store: Store, id: RunId, startedAt: string): Promise<void> {
  const liveSince = (await getLive(store, id.collection))?.promotedAt;
  const run: RunRecord = { id: id.runId, startedAt, step: 'waiting', liveSince, revision: 1 };
  await store.table.put({ ...runKey(id), ...run }, NEW_ITEM);
  // A scheduled run's id is random, so a second item lists it by time.
  await store.table.put({ ...timeKey(id, (await getRun(store, id)) ?? run), id: id.runId });
}

export async function updateRun(
  store: Store,
  id: RunId,
  change: Partial<RunRecord> | ((run: RunRecord) => Partial<RunRecord>),
): Promise<RunRecord> {
  for (;;) {
    const run = await getRun(store, id);
    if (!run) throw new NotFoundError(`There is no run ${id.runId}.`);
    const next = { ...run, ...(typeof change === 'function' ? change(run) : change), revision: run.revision + 1 };
    if (await store.table.put({ ...runKey(id), ...next }, { revision: run.revision })) return next;
  }
}

/** Newest first. */
export async function listRuns({ table }: Store, collection: string, limit: number): Promise<RunRecord[]> {
  const query = { partition: `runs#${collection}`, from: 'started#', descending: true, limit };
  const { found } = await table.page<{ id: string }>(query);
  const runs = await table.getMany<RunRecord>(found.map(({ record }) => runKey({ collection, runId: record.id })));
  return runs.sort((a, b) => b.startedAt.localeCompare(a.startedAt));
}

/** The run that holds the collection's lock. */
export async function activeRun(store: Store, collection: string): Promise<RunId | undefined> {
  const runId = await lockHolder(store, collectionLock(collection));
  return runId === undefined ? undefined : { collection, runId };
}

export function publicRun(record: RunRecord): Run {
  const { revision, fingerprint, liveRevision, liveSince, failure, cancelled, committed, rangesDone, ...run } = record;
  return run.outcome === 'cancelled' ? { ...run, version: undefined, gate: undefined } : run;
}

/** The key of one of a run's working files. */
export function runFile({ collection, runId }: RunId, name: string): string {
  return `${PREFIX.runs}${collection}/${runId}/${name}`;
}

export function purgeRunFiles({ bucket }: Store, run: RunId): Promise<void> {
  return bucket.purge(runFile(run, ''));
}
