import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../lib/package-path.js';
import { scratchFolder, veripolJson } from '../support/cli.js';
import { contentsOf, RELEASE_COLLECTIONS } from '../support/release-contents.js';
import { runLocal, scratchFile } from '../support/stack.js';

const RELEASES = packagePath('test', 'fixtures', 'releases');

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const folder = scratchFolder();
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(RELEASES, release))))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const { audit, ...stored } = JSON.parse(readFileSync(join(folder, 'contents.json'), 'utf8'));
  const [{ text, probability, modelVersion }] = stored.reports;
  const sameScore = [{ probability: expect.closeTo(probability, 12), modelVersion }];

  test('its model file says what it said', async () => {
    expect(await veripolJson(['score', scratchFile('a.txt', text), '--model', join(folder, 'model')])).toMatchObject(
      sameScore,
    );
  });

  test('its data folder opens whole, scores with its live model, and trains on its labels', async () => {
    const stack = await runLocal(RELEASE_COLLECTIONS, join(folder, 'data'));
    try {
      expect(await contentsOf(stack)).toMatchObject({ ...stored, audit: expect.arrayContaining(audit) });
      expect(await stack.cli('upload', scratchFile('a.txt', text), '--wait')).toMatchObject(sameScore);
      expect(await stack.cli('retrain', '--wait')).toMatchObject([{ outcome: 'published', rows: 73 }]);
    } finally {
      await stack.stop();
    }
  });
});
