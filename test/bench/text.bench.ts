import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../lib/method/languages/register.js';
import { analyze } from '../../lib/method/text/analyze.js';
import { isOtherLanguage } from '../../lib/method/text/language-check.js';
import { decodePack } from '../../lib/method/text/pack.js';
import { readText, textSettings } from '../../lib/method/text/read.js';
import { packagePath } from '../../lib/package-path.js';
import { bundledPackPath, loadBundledPack } from '../../lib/use-cases/research/packs.js';
import { scratchFolder } from '../support/cli.js';
import { corpusRecords, hasSharedData } from '../support/shared-data.js';
import { measure, peakMegabytes, peerPython, report, summarise } from './harness.js';

const freshPack = (language) => decodePack(readFileSync(bundledPackPath(language)));
const textsOf = (corpus) => corpusRecords(corpus).map(({ text }) => text);

function spacyTiming(model, texts) {
  if (!peerPython) return undefined;
  const file = join(scratchFolder(), 'texts.json');
  writeFileSync(file, JSON.stringify(texts));
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  const script = packagePath('test', 'bench', 'peers', 'spacy-tagging.py');
  const output = execFileSync(peerPython, [script, model, file], {
    env: { ...env, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' },
  });
  return summarise(JSON.parse(output.toString()));
}

/** Each run starts from a freshly loaded pack, so that it does not profit from having seen the same words. */
async function tagging(language, texts, spacyModel?) {
  const tokens = texts.reduce((sum, text) => sum + analyze(text, loadBundledPack(language)).length, 0);
  const over = (work) => () => {
    const pack = freshPack(language);
    for (const text of texts) work(text, pack);
  };
  const settings = textSettings();
  const rate = ({ median }) => `${Math.round(tokens / median)},000 tokens/s`;
  const tagged = await measure(over(analyze), { runs: 3 });
  const peer = spacyModel && spacyTiming(spacyModel, texts);
  report(`Tag and lemmatise ${tokens} tokens, ${language}`, tagged, {
    peer,
    note: [rate(tagged), peer && `spaCy ${spacyModel}`].filter(Boolean).join('; '),
  });
  const masked = await measure(
    over((text, pack) => readText(text, pack, settings)),
    { runs: 3 },
  );
  report('The same with masking and gender folding', masked, { note: rate(masked) });
}

async function oneReview(texts) {
  const [pack, settings] = [loadBundledPack('en'), textSettings()];
  let next = 0;
  const time = await measure(() => isOtherLanguage(readText(texts[next++], pack, settings), pack), {
    runs: 500,
    warmups: 100,
  });
  report('Read one new review and check its language', time);
}

async function growth(name, words) {
  const pack = loadBundledPack('es');
  const settings = textSettings();
  let smaller: number | undefined;
  for (const count of [100_000, 1_000_000]) {
    const text = Array.from({ length: count }, (_, index) => words[index % words.length]).join(' ');
    const time = await measure(() => readText(text, pack, settings), { runs: 3, warmups: smaller ? 0 : 1 });
    report(`Read one text of ${count} words, ${name}`, time, {
      note: smaller ? `${(time.median / smaller).toFixed(1)}x the time; peak ${peakMegabytes()} MB` : '',
    });
    smaller = time.median;
  }
}

for (const language of LANGUAGES)
  report(`Load the ${language} pack`, await measure(() => freshPack(language), { warmups: 0 }));
if (hasSharedData) {
  const [reviews, news] = [textsOf('ott-hotels'), textsOf('spanish-fake-news')];
  await tagging('en', reviews.slice(0, 400), 'en_core_web_sm');
  await tagging('es', news.slice(0, 150), 'es_core_news_md');
  await tagging('it', textsOf('decour'));
  await oneReview(reviews.slice(400));
  // The same 100,000 words over and over, so that both sizes have one vocabulary.
  const words = news.join(' ').split(/\s+/).slice(0, 100_000);
  await growth('with punctuation', words);
  await growth(
    'without punctuation',
    words.map((word) => word.replace(/\P{L}/gu, '') || 'y'),
  );
}
