// Changing the live model: one conditional write of its pointer, which the scorer reads for each batch.

import { ConflictError, InputError } from '../../errors.js';
import type { LivePointer } from '../../records/models.js';
import { audit } from '../../store/data/audit.js';
import { getLive, putLive } from '../../store/data/models.js';
import { getRun, isCancelled } from '../../store/data/runs.js';
import type { Store } from '../../store/data/store.js';
import type { Backend } from '../../store/services/backend.js';
import { inBackground } from '../../store/services/functions.js';
import { now } from '../../time.js';
import { scoreWaiting } from '../scoring/requests.js';
import { requireVersion } from './catalogue.js';

const ROLLBACKS_KEPT = 50;

interface Move {
  version: string;
  by: string;
  /** The pointer that the decision was based on. */
  from: LivePointer | undefined;
  action: 'promote' | 'rollback';
}

/** Does nothing if the version is live already. Undefined if someone else has moved the pointer meanwhile. */
export async function movePointer(store: Store, collection: string, move: Move): Promise<LivePointer | undefined> {
  const { version, by, from, action } = move;
  if (from?.version === version) return from;
  const { checksum, discarded, runId } = await requireVersion(store, collection, version);
  const run = runId ? await getRun(store, { collection, runId }) : undefined;
  if (discarded || (isCancelled(run) && !run?.outcome)) {
    throw new ConflictError({ code: 'model-deleted', values: { version } });
  }
  const history = from ? [...from.previous, from.version] : [];
  const previous = action === 'rollback' ? history.slice(0, -2) : history.slice(-ROLLBACKS_KEPT);
  // Audit first: a crash between the two writes may leave an extra audit entry, but never an unaudited promotion.
  await audit(store, collection, { by, action, subject: version });
  await putLive(store, collection, { version, checksum, previous, promotedAt: now(), promotedBy: by }, from);
  const live = await getLive(store, collection);
  return live?.version === version ? live : undefined;
}

export async function promote(backend: Backend, collection: string, version: string, by: string): Promise<LivePointer> {
  const from = await getLive(backend.store, collection);
  return makeLive(backend, collection, { version, by, from, action: 'promote' });
}

/** With a target, it goes back to that version or not at all, so a repeated request does not go back twice. */
export async function rollBack(
  backend: Backend,
  collection: string,
  by: string,
  target?: string,
): Promise<LivePointer> {
  const from = await getLive(backend.store, collection);
  const version = target && target === from?.version ? target : from?.previous.at(-1);
  if (target && target !== version) {
    const instead = version ? `a rollback would go to ${version}` : 'there is no earlier one';
    throw new ConflictError(
      `Model ${target} was not the last to be live in ${collection}: ${instead}. Look, then try again.`,
      [{ code: 'live-changed' }],
    );
  }
  if (!version)
    throw new InputError(`${collection} has no earlier model to go back to.`, [{ code: 'no-earlier-model' }]);
  return makeLive(backend, collection, { version, by, from, action: 'rollback' });
}

async function makeLive(backend: Backend, collection: string, move: Move): Promise<LivePointer> {
  const live = await movePointer(backend.store, collection, move);
  if (!live)
    throw new ConflictError(`The live model of ${collection} was changed a moment ago. Look, then try again.`, [
      { code: 'live-changed' },
    ]);
  await scoreWaiting(backend, collection);
  await inBackground(backend, { task: 'refresh-layer' });
  return live;
}
