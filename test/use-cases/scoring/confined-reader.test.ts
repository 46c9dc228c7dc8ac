import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../../lib/package-path.js';
import { confinedReader } from '../../../lib/use-cases/scoring/confined-reader.js';
import { fixture } from '../../intake/support.js';
import { scratchFolder } from '../../support/cli.js';

const PARSER = `
import { serveReading } from './lib/use-cases/scoring/reading-process.js';
serveReading(async ({ name }) => {
  if (name === 'uninstalled') throw new Error('An engine is missing.');
  if (name === 'crashing') process.exit(1);
  if (name === 'interrupted') await new Promise(() => process.kill(process.pid, 'SIGINT'));
  // It would get through, were only the heap measured.
  if (name === 'greedy') globalThis.kept = Buffer.alloc(250 * 2 ** 20, 1);
  if (name === 'greedy') await new Promise((resolve) => setTimeout(resolve, 1000));
  while (name === 'endless');
  return { reports: [{ text: name }] };
});`;

const pdf = (name) => ({ name, bytes: Buffer.from('%PDF-') });

test('a file that hangs, exhausts or crashes its parser is rejected, and the files around it are read', async () => {
  const outfile = join(scratchFolder(), 'parser.cjs');
  buildSync({ stdin: { contents: PARSER, resolveDir: packagePath() }, bundle: true, platform: 'node', outfile });
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=4096');
  const read = confinedReader(outfile, { seconds: 3, megabytes: 200 });
  const names = ['first', 'endless', 'greedy', 'crashing', 'interrupted', 'uninstalled', 'last'];

  const answers = await Promise.allSettled(names.map((name) => read(pdf(name), {})));

  vi.unstubAllEnvs();
  const rejected = (reason) => ({ value: { rejection: { reason } } });
  expect(answers).toMatchObject([
    { value: { reports: [{ text: 'first' }] } },
    rejected('too-large'),
    rejected('too-large'),
    rejected('damaged'),
    { reason: { message: 'Reading was interrupted.' } },
    { reason: { message: 'An engine is missing.' } },
    { value: { reports: [{ text: 'last' }] } },
  ]);
});

test('a reader that does not start is no fault of the file', async () => {
  const read = confinedReader(join(scratchFolder(), 'gone.mjs'), { seconds: 3, megabytes: 200 });
  await expect(read(pdf('a'), {})).rejects.toThrow('does not start');
});

test('the columns that a person chose reach the reading process, and how it read them comes back', async () => {
  const read = confinedReader(packagePath('dist', 'functions', 'ocr', 'reader.mjs'), { seconds: 60, megabytes: 768 });
  const { reading } = (await read(fixture('corpus.xlsx'), { columns: { caseNumber: null, id: 'Nº Atestado' } })) as {
    reading;
  };
  expect(reading.columns).toContainEqual({ heading: 'Nº Atestado', role: 'id' });
});
