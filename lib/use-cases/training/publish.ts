import { getLive } from '../../store/data/models.js';
import { getRun } from '../../store/data/runs.js';
import { movePointer } from '../models/promotion.js';
import type { Ending, RunContext } from './step.js';

/** Makes the run's model live. Its files are in S3 already, so this is one write, and a retry finds it done. */
export async function publish({ backend: { store }, run }: RunContext): Promise<Ending> {
  const { version = '', liveRevision } = (await getRun(store, run)) ?? {};
  const from = await getLive(store, run.collection);
  const isUntouched = from?.revision === liveRevision || from?.version === version;
  const move = { version, by: `run:${run.runId}`, from, action: 'promote' } as const;
  if (isUntouched && (await movePointer(store, run.collection, move))) return { outcome: 'published' };
  return { outcome: 'held', message: 'Someone changed the live model during the run, and their choice stands.' };
}
