import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { runLocal } from '../support/stack.js';

test('the demo trains, uploads through S3, ranks, and says that it is fictional', async () => {
  const stack = await runLocal(undefined, scratchFolder(), '--demo');
  const reports = await stack.reports('robos');
  expect(await stack.stop()).toBe(0);

  expect(stack.stderr()).toMatch(/fictional, and this model is not for real cases/);
  expect(stack.stderr()).toMatch(/[+-]\d\.\d\d {2}“Que .*\n +[+-]\d\.\d\d {2}[A-Z]/);
  expect(stack.stderr()).toContain('veripol upload FILE');
  const place = (name) => reports.findIndex(({ key }) => key.endsWith(name));
  expect(reports).toHaveLength(7);
  expect(reports.filter(({ caseNumber, station, reportDate }) => !caseNumber || !station || !reportDate)).toEqual([]);
  expect(reports[place('.png')]).toMatchObject({ status: 'scored', caseNumber: '4110/26', ocrPages: [1] });
  expect(reports.filter(({ probability }) => probability > 0.99 || (probability ?? 1) < 0.01)).toEqual([]);
  expect(place('tiron-movil.txt')).toBeLessThan(place('cadena-portal.txt'));
  expect(reports.at(-1)).toMatchObject({ status: 'abstained', reason: 'too-short', probability: null });
});
