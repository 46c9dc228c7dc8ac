import { createScorer } from '../../../lib/method/model/scorer.js';
import { trainModel } from '../../../lib/method/model/train.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';

export const modelOf = (corpus, recipe = 'ngram') =>
  trainModel(corpus, { recipes: [recipe], seed: 1 }, { origin: 'a test' });

export const scorerOf = (model) => createScorer(model, loadBundledPack(model.language));
