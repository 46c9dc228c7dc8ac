import type { LanguagePack } from './pack.js';

export function isStopWord(lemma: string, pack: LanguagePack): boolean {
  return pack.stopWords.has(lemma);
}
