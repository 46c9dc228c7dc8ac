import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packagePath } from '../../lib/package-path.js';
import { scratchFolder, veripol } from '../support/cli.js';
import { embedLocal, exampleReport, scratchFile } from '../support/stack.js';

const archive = parse(readFileSync(packagePath('examples', 'archivo.csv')), { columns: true });
const list = packagePath('examples', 'falsas.txt');
const knownFalse = readFileSync(list, 'utf8').trim().split('\n');
const form = readFileSync(exampleReport('tiron-movil'), 'utf8');
const folder = scratchFolder();
for (const [at, { atestado, texto }] of archive.entries())
  writeFileSync(join(folder, `${at}.txt`), form.replace('881/26', atestado).replace(/Que el viernes.*/, texto));

let stack;
beforeAll(async () => {
  stack = await embedLocal({ robos: { language: 'es', dailyCapacity: 10 } });
});
afterAll(() => stack.stop());

test("a folder of forms and a bare list of false cases give a live model and a day's list", async () => {
  await stack.cli('upload', folder, '--wait');
  expect(await stack.cli('retrain', '--wait')).toMatchObject([
    {
      outcome: 'too-few-labels',
      message: expect.stringMatching(/0 false and 0 true, and 220 unlabelled. Add 25 more labelled false\.$/),
    },
  ]);
  await stack.cli('reports', 'label', '--sheet', list, '--outcome', 'false');

  expect(await stack.cli('retrain', '--wait')).toMatchObject([{ outcome: 'published', rows: 220, folds: 10 }]);

  const [{ card }] = await stack.cli('models', 'show');
  expect(card.counts).toMatchObject({ deceptive: 32, truthful: 0, unlabelled: 188 });
  expect(card.falseShare.interval[0]).toBeGreaterThanOrEqual(32 / 220);
  const today = await stack.cli('reports', 'list', '--to-review');
  expect(today).toHaveLength(10);
  for (const report of today) {
    expect(report).toMatchObject({
      outcome: 'pending',
      priority: 'high',
      baseRate: card.falseShare.estimate,
      baseRateSource: 'estimate',
    });
    expect(knownFalse).not.toContain(report.caseNumber);
  }
  expect(await stack.cli('retrain', '--wait')).toMatchObject([{ outcome: 'unchanged' }]);
});

test('the command line learns from the same folder without a stack, and names the files that it leaves out', async () => {
  writeFileSync(join(folder, 'broken.pdf'), '%PDF-1.4 and nothing more');
  const rows = archive.filter(({ atestado }) => knownFalse.includes(atestado));
  const corpus = scratchFile(
    'falsas.jsonl',
    rows.map(({ texto }) => JSON.stringify({ text: texto, label: 'false' })).join('\n'),
  );
  const train = (path) =>
    veripol([
      'train',
      corpus,
      '--language',
      'es',
      '--unlabelled',
      path,
      '--out',
      join(scratchFolder(), 'model'),
      '--json',
    ]);
  const { code, stdout, stderr } = await train(folder);
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/Left out .*broken\.pdf/) });
  expect(JSON.parse(stdout)).toMatchObject({ deceptive: 32, unlabelled: 188 });
  expect(await train(join(folder, 'broken.pdf'))).toMatchObject({ code: 2 });
});
