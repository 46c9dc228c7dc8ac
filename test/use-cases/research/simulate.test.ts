import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { simulate } from '../../../lib/index.js';
import { scratchFolder, veripolInProcess } from '../../support/cli.js';
import { asJsonLines, inventedRows } from '../../support/invented-corpus.js';

const rows = inventedRows(500, { sentences: 7 });
const options = { language: 'en', knownFalse: 30, days: 4, capacity: 5, retrainEvery: 2, seeds: 1 };

test('ranking finds more false reports than a lot, with as many follow-ups, and the gate lets sound models through', async () => {
  const { days, nights, reports, falseReports } = await simulate(rows, { ...options, gate: true, workers: 1 });
  const { ranked, lot } = days.at(-1);
  expect([ranked.found + ranked.troubled, Math.round(lot.found + lot.troubled)]).toEqual([20, 20]);
  expect(ranked.found).toBeGreaterThan(3 * lot.found);
  expect(falseReports / reports).toBeCloseTo(0.15, 2);
  expect(nights).toEqual({ candidates: 2, published: 2, stoppedBy: {} });
});

test('labels that mean nothing help no more than a lot', async () => {
  const noise = rows.map((row, i) => ({ ...row, label: i % 4 < 2 ? 'false' : 'true' }));
  const { ranked } = (await simulate(noise, { ...options, capacity: 10, retrainEvery: 4, seeds: 3 })).days.at(-1);
  expect(ranked.found / 40).toBeLessThan(0.3);
});

test('the command plots, gives the same twice, and says when the corpus is too small', async () => {
  const [corpus, plot] = ['corpus.jsonl', 'plot.svg'].map((name) => join(scratchFolder(), name));
  writeFileSync(corpus, asJsonLines(rows));
  const run = (...more) =>
    veripolInProcess(['simulate', corpus, '--language', 'en', '--days', '2', '--seeds', '1', ...more]);
  const first = await run('--plot', plot);
  expect(first).toMatchObject({ code: 0, stdout: expect.stringMatching(/by rank +by lot/) });
  expect(readFileSync(plot, 'utf8').match(/<polyline/g)).toHaveLength(8);
  expect((await run()).stdout).toBe(first.stdout);
  expect(await run('--known-false', '245')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/needs at least 100/),
  });
});
