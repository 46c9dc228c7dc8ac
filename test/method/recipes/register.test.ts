import { afterEach, describe, expect, it, vi } from 'vitest';
import { planFolds } from '../../../lib/method/evaluate/folds.js';
import { runFolds } from '../../../lib/method/evaluate/run-folds.js';
import { decodeModel, encodeModel, sealModel } from '../../../lib/method/model/model-file.js';
import { chooseRecipes } from '../../../lib/method/recipes/choose.js';
import { RECIPES, recipeNamed } from '../../../lib/method/recipes/index.js';
import { inventedRows, prepared } from '../../support/invented-corpus.js';
import { modelOf } from '../model/trained.js';

const rows = inventedRows(48);

afterEach(() => vi.restoreAllMocks());

describe.each(RECIPES)('what the %s recipe is given', (name) => {
  const options = { recipes: [name], folds: { kind: 'k', count: 4 }, seed: 1 };
  const givenFor = (corpus, more = {}) => {
    const fit = vi.spyOn(recipeNamed(name), 'fit').mockClear();
    runFolds(corpus, { ...options, ...more }, 0, 1);
    return fit.mock.calls[0][0];
  };

  it('is the same whatever the labels, ids and columns of the held-out rows', () => {
    const corpus = prepared(rows);
    const { assignment } = planFolds(corpus, options);
    const hidden = (values, change) => values.map((value, row) => (assignment[row] === 0 ? change(value) : value));
    const changed = {
      ...corpus,
      labels: hidden(corpus.labels, (label) => 1 - label),
      uncertain: hidden(corpus.uncertain, () => 1),
      ids: hidden(corpus.ids, (id) => `false/${id}`),
      metadata: hidden(corpus.metadata, () => ({ verdict: 'false' })),
    };
    expect(givenFor(changed)).toEqual(givenFor(corpus));
    expect(givenFor(changed, { protocol: 'paper' })).not.toEqual(givenFor(corpus, { protocol: 'paper' }));
  });
});

it.each([
  [{}, 'document', ['ngram']],
  [{ learners: ['ridge'] }, 'utterance', ['ngram']],
  [{ learners: ['svm'] }, 'document', ['veripol']],
  [{ learners: ['ridge', 'svm'] }, 'utterance', ['decour']],
  [{ protocol: 'paper' }, 'utterance', ['veripol']],
  [{ recipes: ['decour', 'veripol'], learners: ['bayes'] }, 'document', ['decour', 'veripol']],
])('%j on %ss takes %j', (wanted, unit, recipes) => {
  expect(chooseRecipes(wanted, unit)).toEqual(recipes);
});

it.each([
  [{ recipes: ['veripol', 'decour'], protocol: 'paper' }, '--protocol paper belongs to --recipe veripol.'],
  [{ recipes: ['ngram'], learners: ['svm'] }, 'has one learner, ridge. Other learners need --recipe veripol or decour'],
])('%j is refused', (wanted, message) => {
  expect(() => chooseRecipes(wanted, 'document')).toThrow(message);
});

it('a model file of an unknown recipe is refused, with its name', () => {
  const { checksum: _checksum, version: _version, ...contents } = modelOf(prepared(rows));
  const file = encodeModel(sealModel({ ...contents, recipe: 'constructor' }));
  expect(() => decodeModel(file, 'new.model')).toThrow('new.model was made with the recipe "constructor"');
});
