import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { InputFile, Intake } from '../../intake/files/types.js';

export type Reader = (file: InputFile) => Promise<Intake>;

export interface Confines {
  seconds: number;
  megabytes: number;
}

const OUT_OF_BOUNDS = ['ABORT_ERR', 'ERR_WORKER_OUT_OF_MEMORY'];

/**
 * Reads files one at a time in a thread that can be stopped. A parser cannot be interrupted from inside, and a file
 * that hung or exhausted the scorer's own thread would take its whole batch with it, on every delivery.
 */
export function confinedReader(script: URL, { seconds, megabytes }: Confines): Reader {
  let worker: Worker | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  async function read(file: InputFile): Promise<Intake> {
    worker ??= new Worker(script, { resourceLimits: { maxOldGenerationSizeMb: megabytes }, execArgv: [] });
    worker.postMessage(file);
    try {
      const [intake] = await once(worker, 'message', { signal: AbortSignal.timeout(seconds * 1000) });
      worker.unref();
      return intake;
    } catch (error) {
      await worker.terminate();
      worker = undefined;
      if (!OUT_OF_BOUNDS.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      const message = `Reading the file took more than ${seconds} seconds or ${megabytes} MB. Split it, or save it as text.`;
      return { rejection: { reason: 'too-large', message } };
    }
  }

  return (file) => {
    const reading = turn.then(() => read(file));
    turn = reading.catch(() => {});
    return reading;
  };
}
