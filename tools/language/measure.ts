// Prints the figures of docs/language.md, from treebanks that no pack was trained on: npx tsx tools/language/measure.ts
import { loadBundledPack } from '../../lib/packs.js';
import { removeAccents } from '../../lib/text/fold.js';
import { LANGUAGES } from '../../lib/text/types.js';
import { accuracyOnText, accuracyOnWords } from './accuracy.js';
import { genderResidue, maskedShares, otherLanguageShare } from './masking-figures.js';
import { readTreebank, TREEBANKS } from './treebank.js';

const upperCase = (form: string): string => form.toUpperCase();
const tests = LANGUAGES.map((language) => ({ language, sentences: readTreebank(TREEBANKS[language].test, language) }));

for (const { language, sentences } of tests) {
  const pack = loadBundledPack(language);
  console.log(`\n${TREEBANKS[language].test}`);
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
  if (pack.rules.gender.endings.length > 0) console.log('gender', genderResidue(sentences, pack));
}
