import type { LanguagePack } from './pack.js';
import type { Reading } from './types.js';

export function assertsSomething({ words }: Reading, _pack: LanguagePack): boolean {
  return words.length > 0 && words.at(-1)?.form !== '?';
}
