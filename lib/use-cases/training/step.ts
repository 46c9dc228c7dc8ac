// What every state of the workflow has in common.

import { VeripolError } from '../../errors.js';
import type { Run } from '../../records/models.js';
import { type Collection, requireCollection } from '../../records/settings.js';
import { RUN_STEPS } from '../../records/vocabulary.js';
import { getRun, isCancelled, purgeRunFiles, type RunId, updateRun } from '../../store/data/runs.js';
import type { Backend } from '../../store/services/backend.js';

export type TrainStep = 'drift' | 'snapshot' | 'plan' | 'folds' | 'aggregate' | 'fit' | 'gate';
export type UpkeepStep = 'begin' | 'publish' | 'score-waiting' | 'refresh-layer' | 'finish' | 'fail';

export interface RunContext {
  backend: Backend;
  collection: Collection;
  run: RunId;
}

/** A step that returns this ends the run. */
export type Ending = Required<Pick<Run, 'outcome'>> & Pick<Run, 'message'>;

/** The state machine does not retry this error. */
export class RunCancelled extends VeripolError {
  override readonly name: string = 'RunCancelled';
}

export function runContext(backend: Backend, { collection, runId }: RunId): RunContext {
  return { backend, collection: requireCollection(backend.settings, collection), run: { collection, runId } };
}

/**
 * Runs a step unless the run has ended. An erasure, or another range's failure, can end it at any moment, so this
 * checks again afterwards and, if so, deletes the files that the step wrote.
 */
export async function unlessEnded<T>(
  { backend: { store }, run }: RunContext,
  step: string,
  work: () => Promise<T>,
): Promise<T> {
  const stopIfUnwanted = async (): Promise<void> => {
    const record = await getRun(store, run);
    if (!isCancelled(record) && !record?.outcome) return;
    await purgeRunFiles(store, run);
    throw new RunCancelled('The run was cancelled.');
  };
  await stopIfUnwanted();
  const shown = RUN_STEPS.find((each) => each === step);
  if (shown) await updateRun(store, run, { step: shown });
  try {
    return await work();
  } catch (error) {
    // Our own messages are written for the user and quote no text. Any other stays out of the table.
    if (error instanceof VeripolError) await updateRun(store, run, { failure: error.message });
    throw error;
  } finally {
    await stopIfUnwanted();
  }
}
