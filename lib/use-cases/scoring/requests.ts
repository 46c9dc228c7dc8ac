// Ways to give the scorer work, other than an upload.

import { randomUUID } from 'node:crypto';
import { InputError } from '../../errors.js';
import { audit } from '../../store/data/audit.js';
import { getLive } from '../../store/data/models.js';
import { beginRescoring } from '../../store/data/rescoring.js';
import { uploadsWithoutReceipt } from '../../store/data/uploads.js';
import type { Backend } from '../../store/services/backend.js';
import { enqueue, moveDeadLettersBack, queueDepth } from '../../store/services/queue.js';
import { now } from '../../time.js';
import { uploadMessage } from './messages.js';
import type { RescoreRequest } from './rescore.js';

/** Asks twice: the index may not yet show a report that began to wait a moment ago. */
export async function scoreWaiting(backend: Backend, collection: string): Promise<void> {
  const rescore: RescoreRequest = { collection, scope: 'waiting' };
  await enqueue(backend, { rescore });
  await enqueue(backend, { rescore }, { delaySeconds: Math.ceil(backend.store.indexLagMs / 1000) });
}

export async function rescorePending(backend: Backend, collection: string, by: string): Promise<{ version: string }> {
  const live = await getLive(backend.store, collection);
  if (!live)
    throw new InputError(`${collection} has no live model to score with. Promote or train one first.`, [
      { code: 'no-live-model' },
    ]);
  await audit(backend.store, collection, { by, action: 'rescore', subject: live.version });
  const progress = { id: randomUUID(), version: live.version, startedAt: now(), done: 0 };
  await beginRescoring(backend.store, collection, progress);
  await enqueue(backend, { rescore: { collection, scope: 'pending', progress } satisfies RescoreRequest });
  return { version: live.version };
}

/** Returns about how many messages go back to the queue. */
export async function redrive(backend: Backend): Promise<number> {
  const { deadLetters } = await queueDepth(backend);
  if (deadLetters > 0) await moveDeadLettersBack(backend);
  return deadLetters;
}

/** Sends an event for every upload that has no result, such as one whose event expired. Returns how many. */
export async function requeueMissed(backend: Backend): Promise<number> {
  let count = 0;
  for await (const version of uploadsWithoutReceipt(backend.store)) {
    await enqueue(backend, uploadMessage({ ...version, time: version.modifiedAt }));
    count++;
  }
  return count;
}
