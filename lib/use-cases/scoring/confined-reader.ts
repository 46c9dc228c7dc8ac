import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { VeripolError } from '../../errors.js';
import { isPacked } from '../../intake/files/format.js';
import { Refusal } from '../../intake/files/refusal.js';
import type { InputFile, Intake, Reading } from '../../intake/files/types.js';
import { readReports, UNREADABLE } from '../../intake/reports.js';
import { type Confines, killBeyond } from './confines.js';

export type Reader = (file: InputFile, reading: Reading) => Promise<Intake>;

/** What the reading process sends back: the intake and the memory that it now holds, or a fault of its own installation. */
export type Answer = { intake: Intake; bytes: number } | { fault: string };

const SMALL_TEXT_BYTES = 2 ** 18;

/**
 * Reads files one at a time in a process that can be stopped. A parser cannot be interrupted from inside, and a file
 * that hung or exhausted the scorer's own process would take its whole batch with it, on every delivery. A thread
 * would not do: its limits leave out WebAssembly and buffers, and Lambda's own heap flag overrides them.
 */
export function confinedReader(script: string, { seconds, megabytes }: Confines): Reader {
  let child: ChildProcess | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  async function start(): Promise<ChildProcess> {
    // It gets none of the function's credentials and no NODE_OPTIONS. Its output could quote a file, so it goes nowhere.
    const started = fork(script, {
      execArgv: [`--max-old-space-size=${megabytes}`],
      env: { VERIPOL_ENGINES: dirname(script) },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      serialization: 'advanced',
    });
    if ('ready' in (await nextMessage<{ ready: true }>(started))) return started;
    throw new VeripolError(`${script} does not start. Install or build veripol again.`);
  }

  async function read(file: InputFile, reading: Reading): Promise<Intake> {
    const reader = child?.connected ? child : await start();
    child = undefined;
    const watching = new AbortController();
    void killBeyond(reader, { seconds, megabytes }, watching.signal);
    reader.ref();
    reader.send({ file, reading }, () => {});
    const answer = await nextMessage<Answer>(reader).finally(() => watching.abort());
    // WebAssembly never gives memory back, and the next file must not be charged for this one's.
    if ('intake' in answer && answer.bytes < (megabytes / 2) * 2 ** 20) {
      // An idle reader does not keep the command line from ending.
      child = reader;
      reader.unref();
      reader.channel?.unref();
    } else reader.kill('SIGKILL');
    if ('fault' in answer) throw new VeripolError(answer.fault);
    if ('intake' in answer) return answer.intake;
    // Ctrl-C reaches the reader too, and says nothing about the file.
    if (/^SIG(INT|TERM|HUP)$/.test(answer.signal ?? '')) throw new VeripolError('Reading was interrupted.');
    if (!answer.signal) return { rejection: UNREADABLE };
    return { rejection: new Refusal('too-large', { code: 'too-costly', values: { seconds, megabytes } }).rejection };
  }

  return (file, reading) => {
    if (file.bytes.length < SMALL_TEXT_BYTES && !isPacked(file.bytes)) return readReports(file, reading);
    const result = turn.then(() => read(file, reading));
    turn = result.catch(() => {});
    return result;
  };
}

/** The process's next message or, if it ends first, the signal that ended it. */
async function nextMessage<T extends object>(child: ChildProcess): Promise<T | { signal: string | null }> {
  const done = new AbortController();
  return Promise.race([
    once(child, 'message', done).then(([message]) => message as T),
    once(child, 'exit', done).then(([, signal]) => ({ signal })),
  ]).finally(() => done.abort());
}
