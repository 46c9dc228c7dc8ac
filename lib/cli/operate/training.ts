import { VeripolError } from '../../errors.js';
import type { Gate, Run } from '../../records/models.js';
import { awaitRun, startRun } from '../../use-cases/training/runs.js';
import { note, print } from '../terminal/output.js';
import { progressBar } from '../terminal/progress.js';
import { connectToCollection, type TargetOptions } from './connect.js';

export function describeGate(gate: Gate | undefined): string[] {
  return gate?.checks.map(({ check, result, reason }) => `  ${result.padEnd(6)} ${check.padEnd(14)} ${reason}`) ?? [];
}

export async function retrain(options: TargetOptions & { wait?: boolean }): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options);
  const started = await startRun(backend, collection.name, by);
  if (!options.wait) return print(options, started, ({ id }) => `Started run ${id}.`);

  const bar = progressBar('folds');
  let lastStep: string | undefined;
  const showProgress = ({ step, folds = 0, foldsDone = 0, ranges, rows }: Run): void => {
    if (step !== lastStep) {
      bar.stop();
      note(step === 'folds' ? `folds: ${folds} over ${rows} rows, in ${ranges} ranges` : step);
    }
    if (step === 'folds') bar.show(foldsDone, folds);
    lastStep = step;
  };
  const run = await awaitRun(backend.store, { collection: collection.name, runId: started.id }, showProgress).finally(
    bar.stop,
  );
  print(options, run, ({ outcome, version, message, gate }) =>
    [[outcome, version].filter(Boolean).join(' '), message, ...describeGate(gate)].filter(Boolean).join('\n'),
  );
  if (run.outcome === 'failed') throw new VeripolError('The run failed.');
}
