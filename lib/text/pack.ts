import { createHash } from 'node:crypto';
import type { Language } from './types.js';

export interface LanguagePack {
  language: Language;
  checksum: string;
  stopWords: Set<string>;
}

export function decodePack(bytes: Uint8Array): LanguagePack {
  const { language, stopWords } = JSON.parse(new TextDecoder().decode(bytes));
  return { language, stopWords: new Set(stopWords), checksum: createHash('sha256').update(bytes).digest('hex') };
}
