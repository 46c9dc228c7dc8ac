import { createScorer } from '../../lib/model/scorer.js';
import { trainModel } from '../../lib/model/train.js';
import { loadBundledPack } from '../../lib/packs.js';

export const modelOf = (corpus, recipe = 'ngram') =>
  trainModel(corpus, { recipes: [recipe], seed: 1 }, { origin: 'a test' });

export const scorerOf = (model) => createScorer(model, loadBundledPack(model.language));
