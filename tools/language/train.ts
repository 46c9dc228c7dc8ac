// Trains the language packs: npx tsx tools/language/train.ts [--held-out] [es] [it] [en]
// With --held-out it writes nothing, and measures on a tenth of the training data: the figure to tune by.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { decodePack } from '../../lib/method/text/pack.js';
import { LANGUAGES } from '../../lib/method/text/types.js';
import { bundledPackPath } from '../../lib/use-cases/research/packs.js';
import { accuracyOnWords } from './accuracy.js';
import { buildPack } from './build-pack.js';
import { readTreebank, TREEBANKS } from './treebank.js';

const { values, positionals } = parseArgs({ options: { 'held-out': { type: 'boolean' } }, allowPositionals: true });

// Neighbouring sentences share their words, so they are held out in runs.
const isHeldOut = (_: unknown, index: number): boolean => Math.floor(index / 40) % 10 === 3;

for (const language of LANGUAGES.filter((each) => positionals.length === 0 || positionals.includes(each))) {
  const sentences = TREEBANKS[language].train.flatMap((name) => readTreebank(name, language));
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
