import { AsyncLocalStorage } from 'node:async_hooks';
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { format } from 'node:util';
import { packagePath } from '../../lib/package-path.js';

export const cliPath = packagePath('dist', 'veripol.js');

/** Runs the built command line and never throws, so that a test can look at the exit code. */
export function veripol(args, options = {}): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, [cliPath, ...args], { maxBuffer: 2 ** 30, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

const captured = new AsyncLocalStorage<{ stdout: string; stderr: string }>();

for (const [method, stream] of [
  ['log', 'stdout'],
  ['error', 'stderr'],
]) {
  const original = console[method];
  console[method] = (...values) => {
    const output = captured.getStore();
    if (output) output[stream] += `${format(...values)}\n`;
    else original(...values);
  };
}

/** Like `veripol`, but in this process: a new one spends half a second on loading the AWS SDK. */
export async function veripolInProcess(args) {
  // By its path, so that the benchmarks' bundles leave it out.
  const { run } = await import(packagePath('lib', 'cli', 'program.ts'));
  const output = { stdout: '', stderr: '' };
  const code = await captured.run(output, () => run([process.execPath, cliPath, ...args]));
  process.exitCode = 0;
  return { code, ...output };
}

/** Runs a command with `--json` that must succeed, and parses each line that it prints. */
export async function veripolJson(args, options = {}, run = veripol) {
  const { code, stdout, stderr } = await run([...args, '--json'], options);
  if (code !== 0) throw new Error(`veripol ${args.join(' ')} exited with ${code}: ${stderr}`);
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

const folders = [];
process.on('exit', () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'veripol-test-')));
  return folders.at(-1);
}

/** The names of the files under a folder whose bytes hold a phrase. */
export const filesHolding = (folder, phrase) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes(phrase))
    .map(({ name }) => name);
