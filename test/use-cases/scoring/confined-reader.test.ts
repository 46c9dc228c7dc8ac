import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { confinedReader } from '../../../lib/use-cases/scoring/confined-reader.js';
import { scratchFile } from '../../support/stack.js';

const PARSER = `
import { parentPort } from 'node:worker_threads';
parentPort.on('message', ({ name }) => {
  if (name === 'faulty') throw new TypeError('A fault of ours.');
  for (const kept = []; name === 'greedy'; ) kept.push(new Array(100000).fill(name));
  while (name === 'endless');
  parentPort.postMessage({ reports: [{ text: name }] });
});`;

test('a file that hangs or exhausts its parser is rejected, and the files around it are read', async () => {
  const read = confinedReader(pathToFileURL(scratchFile('parser.mjs', PARSER)), { seconds: 4, megabytes: 32 });
  const names = ['first', 'endless', 'greedy', 'faulty', 'last'];

  const answers = await Promise.allSettled(names.map((name) => read({ name, bytes: new Uint8Array(1) })));

  const rejected = { value: { rejection: { reason: 'too-large' } } };
  expect(answers).toMatchObject([
    { value: { reports: [{ text: 'first' }] } },
    rejected,
    rejected,
    { reason: { name: 'TypeError' } },
    { value: { reports: [{ text: 'last' }] } },
  ]);
});
