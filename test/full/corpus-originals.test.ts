import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readCorpusPath } from '../../lib/intake/corpus-path.js';
import { scratchFolder } from '../support/cli.js';
import { corpusPath, hasSharedData, sharedPath } from '../support/shared-data.js';

describe.skipIf(!hasSharedData)("the authors' own distributions", () => {
  it.each([
    ['ott-hotels', 'ott-hotels', ({ text, label }) => `${label} ${text.replace(/\s+/g, ' ')}`],
    ['decour', 'decour.1', ({ metadata, ...row }) => JSON.stringify(Object.entries(row).sort())],
  ])('of %s hold the same rows as its JSON Lines', async (name, folder, essence) => {
    const scratch = scratchFolder();
    execFileSync('tar', ['xzf', sharedPath('originals', `${name}.tar.gz`), '-C', scratch]);
    const [original, converted] = await Promise.all(
      [join(scratch, folder), corpusPath(name)].map((path) => readCorpusPath(path)),
    );
    expect(original.map(essence).sort()).toEqual(converted.map(essence).sort());
  });
});
