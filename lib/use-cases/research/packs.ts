import { readFileSync } from 'node:fs';
import type { Language } from '../../method/languages/register.js';
import { decodePack, type LanguagePack } from '../../method/text/pack.js';
import { packagePath } from '../../package-path.js';

const loaded = new Map<Language, LanguagePack>();

export function bundledPackPath(language: Language): string {
  return packagePath('layers', 'language', `${language}.pack`);
}

/** The pack that this version ships for a language. It is read on first use and kept. */
export function loadBundledPack(language: Language): LanguagePack {
  const pack = loaded.get(language) ?? decodePack(readFileSync(bundledPackPath(language)));
  loaded.set(language, pack);
  return pack;
}
