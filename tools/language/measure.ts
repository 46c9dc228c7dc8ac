// Prints the figures of docs/language.md, from treebanks that no pack was trained on: npx tsx tools/language/measure.ts

import { type Language, readCorpus, train, type Unit } from '../../lib/index.js';
import { removeAccents } from '../../lib/method/languages/fold.js';
import { readTreebank } from '../../lib/method/languages/pack-source/treebank.js';
import { LANGUAGES } from '../../lib/method/languages/register.js';
import { packagePath } from '../../lib/package-path.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';
import { accuracyOnText, accuracyOnWords } from './accuracy.js';
import { SOURCES } from './build-pack.js';
import { genderPairs, genderResidue, maskedShares, otherLanguageShare } from './masking-figures.js';

const GENDER_CORPORA: Partial<Record<Language, { corpus: string; unit: Unit }>> = {
  es: { corpus: 'spanish-fake-news', unit: 'document' },
  it: { corpus: 'decour', unit: 'utterance' },
};

const upperCase = (form: string): string => form.toUpperCase();
const tests = LANGUAGES.map((language) => ({
  language,
  sentences: readTreebank(SOURCES[language].treebanks.test, SOURCES[language].treebanks),
}));

for (const { language, sentences } of tests) {
  const pack = loadBundledPack(language);
  console.log(`\n${SOURCES[language].treebanks.test}`);
  console.table({
    "the treebank's words": accuracyOnWords(sentences, pack),
    'raw text': accuracyOnText(sentences, pack),
    'in capitals': accuracyOnText(sentences, pack, upperCase),
    'without accents': accuracyOnText(sentences, pack, removeAccents),
  });
  console.table({
    masked: maskedShares(sentences, pack),
    'masked, in capitals': maskedShares(sentences, pack, upperCase),
  });
  const flagged = (length: number): object =>
    Object.fromEntries(tests.map((test) => [test.language, otherLanguageShare(test.sentences, length, pack)]));
  console.table({ 'other language, 1 sentence': flagged(1), 'other language, 4 sentences': flagged(4) });
  const { corpus, unit } = GENDER_CORPORA[language] ?? {};
  if (!corpus) continue;
  const model = await train(await readCorpus(packagePath('..', 'shared', 'data', 'corpora', `${corpus}.jsonl`)), {
    language,
    unit,
  });
  console.table({ [`gender, ngram on ${corpus}`]: genderResidue(genderPairs(sentences), pack, model) });
}
