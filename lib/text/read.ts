import type { LanguagePack } from './pack.js';
import type { Language, Reading, TextSettings } from './types.js';

export function textSettings(language: Language, overrides: Partial<TextSettings> = {}): TextSettings {
  return {
    maskTerms: overrides.maskTerms ?? [],
    startMarkers: overrides.startMarkers ?? (language === 'es' ? ['MANIFIESTA:'] : []),
    endMarkers: overrides.endMarkers ?? [],
  };
}

export function readText(text: string, _pack: LanguagePack, _settings: TextSettings): Reading {
  let sentence = 0;
  const words = [...text.matchAll(/([\p{L}\p{N}]+)|\S/gu)].map((match) => {
    const form = match[0].toLowerCase();
    const upos = match[1] ? 'X' : 'PUNCT';
    const span = { start: match.index, end: match.index + match[0].length };
    return {
      ...span,
      form,
      lemma: form,
      upos,
      tag: upos,
      masked: false,
      sentence: /[.?!]/.test(form) ? sentence++ : sentence,
    };
  });
  return { statement: { start: 0, end: text.length }, words };
}
