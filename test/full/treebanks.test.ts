import { describe, expect, it } from 'vitest';
import { readTreebank } from '../../lib/method/languages/pack-source/treebank.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';
import { accuracyOnText, accuracyOnWords } from '../../tools/language/accuracy.js';
import { buildPack, SOURCES } from '../../tools/language/build-pack.js';
import { hasSharedData } from '../support/shared-data.js';

describe.skipIf(!hasSharedData)('on treebanks', () => {
  it.each([
    ['es', 97, 98.5],
    ['it', 93, 95.5],
    ['en', 94.5, 98],
  ])('the %s pack reaches its accuracy, and nearly so from raw text', (language, upos, lemma) => {
    const [sentences, pack] = [
      readTreebank(SOURCES[language].treebanks.test, SOURCES[language].treebanks),
      loadBundledPack(language),
    ];
    const [onWords, onText] = [accuracyOnWords(sentences, pack), accuracyOnText(sentences, pack)];
    expect(onWords.upos).toBeGreaterThanOrEqual(upos);
    expect(onWords.lemma).toBeGreaterThanOrEqual(lemma);
    expect(onText.upos).toBeGreaterThanOrEqual(upos - 1);
    expect(onText.lemma).toBeGreaterThanOrEqual(lemma - 1);
  });

  it('training gives the same bytes each time', () => {
    const sentences = readTreebank(SOURCES.it.treebanks.train[0]).slice(0, 50);
    expect(buildPack('it', sentences).equals(buildPack('it', sentences))).toBe(true);
  });
});
