import { getLive } from '../../store/data/models.js';
import { isCancelled, updateRun } from '../../store/data/runs.js';
import { movePointer } from '../models/promotion.js';
import { type Ending, RunCancelled, type RunContext } from './step.js';

/** Makes the run's model live. Its files are in S3 already, so this is one write, and a retry finds it done. */
export async function publish({ backend: { store }, run }: RunContext): Promise<Ending> {
  // A cancellation writes this same record, so exactly one of the two comes first.
  const record = await updateRun(store, run, (stored) => ({ committed: !isCancelled(stored) }));
  if (isCancelled(record)) throw new RunCancelled('The run was cancelled.');
  const { version = '', liveSince } = record;
  const from = await getLive(store, run.collection);
  const isUntouched = from?.promotedAt === liveSince || from?.version === version;
  const move = { version, by: `run:${run.runId}`, from, action: 'promote' } as const;
  if (isUntouched && (await movePointer(store, run.collection, move))) return { outcome: 'published' };
  return { outcome: 'held', message: 'Someone changed the live model during the run, and their choice stands.' };
}
