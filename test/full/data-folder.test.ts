import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { opaqueId } from '../../lib/digest.js';
import { freshCollection } from '../use-cases/cases/support.js';

const here = freshCollection();

test('no copy of a deleted text stays in the local bucket, after deletions that made its database move rows', async () => {
  const { bucket } = here.store;
  const folder = join(here.data, 'objects');
  const count = (word) =>
    readdirSync(folder).flatMap((file) => readFileSync(join(folder, file), 'latin1').match(word) ?? []).length;
  const going = [];
  for (let at = 0; at < 900; at++) {
    const word = at % 3 ? 'secreto' : 'ajeno';
    const version = await bucket.put(`reports/${opaqueId(at)}`, `${word} `.repeat(10 + ((at * 37) % 50)));
    if (at % 3) going.push(version);
  }
  for (const version of going) await bucket.deleteVersion(version);

  await expect.poll(() => count(/secreto/g), { timeout: 15_000, interval: 500 }).toBe(0);
  expect(count(/ajeno/g)).toBeGreaterThan(0);
});
