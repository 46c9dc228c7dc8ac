import { join } from 'node:path';
import { expect, it } from 'vitest';
import { analyze, evaluate, InputError, loadModel, saveModel, score, train } from '../../../lib/index.js';
import { scratchFolder } from '../../support/cli.js';
import { inventedRows } from '../../support/invented-corpus.js';

const examples = inventedRows(100).map(({ text, label }) => ({ text, label: String(label === 'truthful') }));

it('trains on plain objects, saves, loads and scores', async () => {
  const path = join(scratchFolder(), 'm.model');
  await saveModel(await train(examples, { language: 'en', folds: { kind: 'k', count: 3 } }), path);
  const model = await loadModel(path);
  expect(model.card).toMatchObject({ counts: { rows: 100, deceptive: 50 }, evaluation: { beatsChance: true } });
  expect(score(model, 'I saw the phone near the station. '.repeat(4)).probability).toBeGreaterThan(0.5);
});

it('evaluates, with a prediction for each example in its order', async () => {
  const { auc, predictions } = await evaluate(examples, { language: 'en' });
  expect(auc).toBeGreaterThan(0.8);
  expect(predictions.slice(0, 2)).toMatchObject([
    { id: '1', label: 'truthful' },
    { id: '2', label: 'deceptive' },
  ]);
});

it('analyses', () => {
  expect(analyze('Robaron dos bolsos.', 'es').map(({ lemma }) => lemma)).toEqual(['robar', 'dos', 'bolso', '.']);
});

it.each([
  [[{ text: 'a', label: 'maybe not' }], { language: 'en' }],
  [[{ label: 'true' }], { language: 'en' }],
  [examples, { language: 'fr' }],
  [examples, { language: 'en', recipes: ['bert'] }],
  [examples, { language: 'en', recipes: [] }],
  [examples, { language: 'en', unit: 'page' }],
  [examples, { language: 'en', folds: { kind: 'k', count: 0 } }],
])('refuses what plain JavaScript can get wrong (%#)', async (rows, options) => {
  await expect(train(rows, options)).rejects.toThrow(InputError);
  await expect(evaluate(rows, options)).rejects.toThrow(InputError);
});
