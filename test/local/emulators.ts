import { onTestFinished } from 'vitest';
import { localAccess } from '../../lib/local/aws-environment.js';
import { listenOnLoopback } from '../../lib/local/loopback.js';

/** Serves an emulator on 127.0.0.1 until `stop` is called or the test ends. */
export async function serve(emulator) {
  const server = await listenOnLoopback(0);
  server.serve(emulator.handle, server.origins);
  let stopped;
  const stop = () => {
    stopped ??= Promise.resolve(server.close()).then(emulator.stop);
    return stopped;
  };
  onTestFinished(stop);
  return { access: localAccess(server.origin), stop };
}
