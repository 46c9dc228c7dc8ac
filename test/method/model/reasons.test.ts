import { describe, expect, it } from 'vitest';
import { groupLines, sentenceLines } from '../../../lib/documents/reason-lines.js';
import { readCorpusPath } from '../../../lib/intake/corpus-path.js';
import { LANGUAGES } from '../../../lib/method/languages/register.js';
import { featureInWords } from '../../../lib/method/report/words/features.js';
import { sum } from '../../../lib/method/solvers/numbers.js';
import { packagePath } from '../../../lib/package-path.js';
import { loadModel } from '../../../lib/use-cases/research/model-path.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';
import { prepared } from '../../support/invented-corpus.js';
import { modelOf, scorerOf } from './trained.js';

const examples = await readCorpusPath(packagePath('examples', 'robos.csv'));
const corpus = prepared(examples, { language: 'es' });

describe.each(['ngram', 'veripol', 'decour', 'reference'])('the reasons of the %s model', (name) => {
  it('add up to the log-odds by sentence and by group, also as the few lines that are shown', async () => {
    const { score } = scorerOf(name === 'reference' ? await loadModel(name) : modelOf(corpus, name));
    for (const { text } of examples.slice(0, 20)) {
      const { reasons, intercept, contributions } = score({ text });
      const moved = intercept + sum(contributions.map(({ logOdds }) => logOdds)) - reasons.start;
      expect(sum(reasons.groups.map(({ logOdds }) => logOdds))).toBeCloseTo(moved, 9);
      for (const lines of [sentenceLines({ reasons }, text, 2), groupLines(reasons, 2)])
        expect(sum(lines.map(({ weight }) => weight))).toBeCloseTo(moved, 9);
    }
  });
});

it('compares a text with a usual one, and says how many true texts scored as high', () => {
  const model = modelOf(corpus, 'ngram');
  const scores = examples.map(({ text }) => scorerOf(model).score({ text }));
  const negations = scores.map(({ reasons }) => reasons.groups.find(({ group }) => group === 'negation'));
  expect(negations[0].usual).toBeCloseTo(sum(negations.map(({ count }) => count)) / examples.length, 9);
  expect(sum(negations.map(({ logOdds }) => logOdds))).toBeCloseTo(0, 6);
  const sharesAt = (priority) =>
    scores.filter((each) => each.priority === priority).map((each) => each.trueAsHigh.share);
  expect(Math.max(...sharesAt('high'))).toBeLessThanOrEqual(0.05);
  expect(Math.min(...sharesAt('low'))).toBeGreaterThanOrEqual(0.2);
});

it('no tag or statistic is shown by its raw name', async () => {
  const tags = LANGUAGES.flatMap((language) =>
    loadBundledPack(language).classes.flatMap(({ tag, tagByWord }) => [tag, ...Object.values(tagByWord)]),
  );
  const { coefficients } = (await loadModel('reference')).card;
  const features = [
    ...tags.map((tag) => `#${tag}`),
    '#NEG VLfin',
    '@negation',
    ...coefficients.map(({ feature }) => feature),
  ];
  expect(features.map(featureInWords).filter((words) => /[#*@]|[A-Z]{2}/.test(words))).toEqual([]);
  expect(['#NEG', '#VLfin', '#ARTPRE', '#PRP$'].map(featureInWords).join()).toMatch(
    /negation.*verb.*preposition.*pronoun/,
  );
});
