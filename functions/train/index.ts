import middy from '@middy/core';
import type { RunId } from '../../lib/store/data/runs.js';
import { DRIFT_METRIC } from '../../lib/store/services/metric-names.js';
import { backend, count, telemetry } from '../../lib/store/services/runtime.js';
import { measureGroups } from '../../lib/use-cases/review/groups.js';
import { checkDrift } from '../../lib/use-cases/training/drift.js';
import { aggregate, fitFinal, passGate, planRun, runRange } from '../../lib/use-cases/training/learning-steps.js';
import type { FoldRange } from '../../lib/use-cases/training/plan.js';
import { takeSnapshot } from '../../lib/use-cases/training/snapshot.js';
import { type RunContext, runContext, type TrainStep, unlessEnded } from '../../lib/use-cases/training/step.js';

/** Only the state machine may invoke this, so its events are typed and not validated. */
interface TrainEvent extends RunId {
  task: TrainStep;
  range: FoldRange;
}

async function watchLiveReports(context: RunContext): Promise<void> {
  const drift = await checkDrift(context);
  for (const { measure, drifted } of drift?.measures ?? []) count(DRIFT_METRIC[measure], Number(drifted));
  if (context.collection.attributes?.length) await measureGroups(context.backend.store, context.collection);
}

const STEPS: Record<TrainStep, (context: RunContext, event: TrainEvent) => Promise<unknown>> = {
  drift: watchLiveReports,
  snapshot: (context) => takeSnapshot(context, process.env.VERIPOL_CODE ?? ''),
  plan: (context) => planRun(context, Number(process.env.AWS_LAMBDA_FUNCTION_MEMORY_SIZE)),
  folds: (context, { range }) => runRange(context, range),
  aggregate,
  fit: fitFinal,
  gate: passGate,
};

export const handler = middy<TrainEvent>()
  .use(telemetry)
  .handler(async (event) => {
    const context = runContext(backend, event);
    return (await unlessEnded(context, event.task, () => STEPS[event.task](context, event))) ?? {};
  });
