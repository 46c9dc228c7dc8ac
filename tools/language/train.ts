// Trains the language packs: npx tsx tools/language/train.ts [--held-out] [es] [it] [en]
// With --held-out it writes nothing, and measures on a tenth of the training data: the figure to tune by.

import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { readTreebank } from '../../lib/method/languages/pack-source/treebank.js';
import { LANGUAGES } from '../../lib/method/languages/register.js';
import { decodePack } from '../../lib/method/text/pack.js';
import { bundledPackPath } from '../../lib/use-cases/research/packs.js';
import { accuracyOnWords } from './accuracy.js';
import { buildPack, SOURCES } from './build-pack.js';

const { values, positionals } = parseArgs({ options: { 'held-out': { type: 'boolean' } }, allowPositionals: true });

// Neighbouring sentences share their words, so they are held out in runs.
const isHeldOut = (_: unknown, index: number): boolean => Math.floor(index / 40) % 10 === 3;

for (const language of LANGUAGES.filter((each) => positionals.length === 0 || positionals.includes(each))) {
  const sentences = SOURCES[language].treebanks.train.flatMap((name) =>
    readTreebank(name, SOURCES[language].treebanks),
  );
  if (values['held-out']) {
    const pack = buildPack(
      language,
      sentences.filter((sentence, index) => !isHeldOut(sentence, index)),
    );
    console.log(language, accuracyOnWords(sentences.filter(isHeldOut), decodePack(pack)));
  } else {
    const pack = buildPack(language, sentences);
    writeFileSync(bundledPackPath(language), pack);
    console.log(`${language}: ${pack.length} bytes, ${decodePack(pack).checksum}`);
  }
}
