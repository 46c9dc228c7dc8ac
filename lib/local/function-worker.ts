// One Lambda execution environment: it loads a function's bundle once, then takes one event at a time.
import { randomUUID } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';

const { file, functionName, megabytes, timeoutMs } = workerData;
const loading = import(pathToFileURL(file).href);

parentPort?.on('message', async (event: unknown) => {
  const { handler } = await loading;
  const deadline = Date.now() + timeoutMs;
  const context = {
    functionName,
    memoryLimitInMB: String(megabytes),
    awsRequestId: randomUUID(),
    getRemainingTimeInMillis: (): number => deadline - Date.now(),
  };
  try {
    parentPort?.postMessage({ json: JSON.stringify((await handler(event, context)) ?? null) });
  } catch (error) {
    parentPort?.postMessage({ errorName: (error as Error).name });
  }
});
