import middy from '@middy/core';
import type { BackgroundTask } from '../../lib/aws/functions.js';
import { backend, telemetry } from '../../lib/aws/runtime.js';
import { scoreWaiting } from '../../lib/scoring/requests.js';
import type { RunId } from '../../lib/store/runs.js';
import { keepHouse, resetHousekeeping } from '../../lib/training/housekeeping.js';
import { importSheet } from '../../lib/training/import-sheet.js';
import { install } from '../../lib/training/install.js';
import { begin, fail, finish } from '../../lib/training/lifecycle.js';
import { refreshLiveLayer } from '../../lib/training/live-layer.js';
import { publish } from '../../lib/training/publish.js';
import { type Ending, runContext, whileWanted } from '../../lib/training/step.js';

/** Only the stack itself and the API function may invoke this, so events are typed and not validated. */
type UpkeepEvent =
  | { task?: undefined; RequestType: 'Create' | 'Update' | 'Delete' }
  | { task: 'housekeeping' }
  | BackgroundTask
  | (RunId &
      (
        | { task: 'begin' | 'publish' | 'score-waiting' }
        | { task: 'finish'; ending: Ending }
        | { task: 'fail'; error: string }
      ));

async function dispatch(event: UpkeepEvent): Promise<unknown> {
  switch (event.task) {
    case undefined:
      return event.RequestType === 'Delete' ? undefined : resetHousekeeping(backend).then(() => install(backend));
    case 'housekeeping':
      return keepHouse(backend);
    case 'import':
      return importSheet(backend, event.collection, event.importId);
    case 'refresh-layer':
      return refreshLiveLayer(backend);
    case 'begin':
      return begin(runContext(backend, event));
    case 'publish': {
      const context = runContext(backend, event);
      return whileWanted(context, 'publish', () => publish(context));
    }
    case 'score-waiting':
      return scoreWaiting(backend, event.collection);
    case 'finish':
      return finish(backend, event, event.ending);
    case 'fail':
      return fail(backend, event, event.error);
  }
}

export const handler = middy<UpkeepEvent>()
  .use(telemetry)
  .handler(async (event) => (await dispatch(event)) ?? {});
