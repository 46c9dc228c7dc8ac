import type { LanguagePack } from './pack.js';
import type { Reading } from './types.js';

export function isOtherLanguage({ words }: Reading, pack: LanguagePack): boolean {
  return words.length > 20 && words.filter((word) => pack.stopWords.has(word.form)).length < words.length / 20;
}
