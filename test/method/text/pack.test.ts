import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../../lib/method/languages/register.js';
import { analyze } from '../../../lib/method/text/analyze.js';
import { decodePack } from '../../../lib/method/text/pack.js';
import { bundledPackPath, loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { SOURCES } from '../../../tools/language/build-pack.js';

describe('a pack file', () => {
  const bytes = readFileSync(bundledPackPath('it'));

  it.each(LANGUAGES)('for %s is named by its checksum, is small, and holds the current rules', (language) => {
    const file = readFileSync(bundledPackPath(language));
    expect(loadBundledPack(language)).toMatchObject({
      language,
      checksum: createHash('sha256').update(file).digest('hex'),
    });
    expect(gzipSync(file).length).toBeLessThan(5e6);
    expect(loadBundledPack(language).rules).toEqual(SOURCES[language].rules);
  });

  it('decodes from any offset of a buffer', () => {
    const shifted = Buffer.concat([Buffer.alloc(1), bytes]).subarray(1);
    expect(analyze('Non ricordo.', decodePack(shifted))).toEqual(analyze('Non ricordo.', loadBundledPack('it')));
  });

  it('is refused if it is cut short, newer, or something else', () => {
    const newer = Buffer.from(bytes);
    newer.writeUInt32LE(99, 4);
    expect(() => decodePack(newer)).toThrow(/format 99/);
    expect(() => decodePack(bytes.subarray(0, 100))).toThrow(/damaged/);
    expect(() => decodePack(bytes.subarray(0, -8))).toThrow(/damaged/);
    expect(() => decodePack(Buffer.from('{"language":"it"}'))).toThrow(/not a language pack/);
  });
});
