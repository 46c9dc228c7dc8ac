import { expect, test } from 'vitest';
import { decide } from '../../../lib/use-cases/training/gate.js';

const evaluation = { auc: 0.9, aucInterval: [0.85, 0.95], beatsChance: true, warnings: [] };
const sound = { counts: { rows: 100, deceptive: 50 }, evaluation, liveRecipe: 'ngram', promotion: 'automatic' };
const worse = { rows: 100, difference: -0.1, low: -0.2, high: -0.01 };
const warned = (kind) => ({ evaluation: { ...evaluation, warnings: [{ kind, message: '' }] } });

test.each([
  ['a sound candidate', {}, 'promote'],
  ['too few false texts', { counts: { rows: 100, deceptive: 24 } }, 'refuse'],
  ['too few true texts', { counts: { rows: 100, deceptive: 76 } }, 'refuse'],
  ['texts that it would mostly abstain on', { evaluation: { ...evaluation, abstentionShare: 0.6 } }, 'refuse'],
  ['no better than chance', { evaluation: { ...evaluation, beatsChance: false } }, 'refuse'],
  ["worse than the live model's recipe", { againstLiveRecipe: worse }, 'refuse'],
  ['lower than it only by noise', { againstLiveRecipe: { ...worse, high: 0.02 } }, 'promote'],
  ['worse on trusted labels', { againstLiveModel: worse }, 'hold'],
  ['a phrase that gives labels away', warned('phrase'), 'hold'],
  ['any other warning', warned('length'), 'promote'],
  ['manual promotion', { promotion: 'manual' }, 'hold'],
  ['manual promotion of a bad candidate', { promotion: 'manual', againstLiveRecipe: worse }, 'refuse'],
])('%s', (_case, change, decision) => {
  expect(decide({ ...sound, ...change }).decision).toBe(decision);
});
