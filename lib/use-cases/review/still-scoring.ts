// A list that was filled halfway through an archive would hold the cases that were scored first, and not the highest.
import { setTimeout as sleep } from 'node:timers/promises';
import { hasChanged } from '../../store/data/changes.js';
import { listReports } from '../../store/data/listing.js';
import { getLive } from '../../store/data/models.js';
import type { Backend } from '../../store/services/backend.js';
import { queueDepth } from '../../store/services/queue.js';

/** Scoring that has changed nothing for so long is paused or failing, and is not waited for. */
const STALLED_MS = 60_000;
/** Time enough for a few reports, so that a steady trickle of them never holds a list back. */
const PATIENCE = { tries: 8, ms: 250 };

async function isScoring(backend: Backend, collection: string): Promise<boolean> {
  const { store } = backend;
  const live = await getLive(store, collection);
  const lately = new Date(Date.now() - STALLED_MS).toISOString();
  if (!live || (live.promotedAt < lately && !(await hasChanged(store, collection, lately)))) return false;
  const waiting = await listReports(store, collection, { status: 'awaiting-model', sort: 'date' }, { limit: 1 });
  return waiting.items.length > 0 || (await queueDepth(backend)).waiting > 0;
}

export async function isStillScoring(backend: Backend, collection: string): Promise<boolean> {
  for (let tries = 1; await isScoring(backend, collection); tries++) {
    if (tries === PATIENCE.tries) return true;
    await sleep(PATIENCE.ms);
  }
  return false;
}
