import { expect, test } from 'vitest';
import { measureDrift } from '../../../lib/use-cases/training/drift.js';

const peakAt = (bin) => Array.from({ length: 20 }, (_, at) => (at === bin ? 100 : 0));
const card = {
  heldOut: { histogram: [], abstentionShare: 0.02, unknownShare: 0.1 },
  evaluation: { histograms: { probability: { deceptive: peakAt(18), truthful: peakAt(2) } } },
};
const some = (count, modelProbability, unknownShare = 0.1) => Array(count).fill({ modelProbability, unknownShare });
const drifted = (...groups) =>
  measureDrift(card, groups.flat())
    .filter((each) => each.drifted)
    .map(({ measure }) => measure);

test('fewer false reports than in training is no drift', () => {
  expect(drifted(some(10, 0.92), some(190, 0.12))).toEqual([]);
});

test('each kind of change is told by its own measure', () => {
  expect(drifted(some(100, 0.5), some(100, 0.12))).toEqual(['scores']);
  expect(drifted(some(60, null), some(140, 0.12))).toEqual(['abstentions']);
  expect(drifted(some(200, 0.12, 0.35))).toEqual(['unknown-words']);
});

test('a handful of reports is not judged', () => {
  expect(measureDrift(card, some(49, 0.5))).toEqual([]);
});

test('a majority of texts on another subject is noticed, though each has only a few more unknown words', () => {
  expect(drifted(some(60, 0.12, 0.18), some(44, 0.12, 0.1))).toEqual(['unknown-words']);
  expect(drifted(some(52, 0.12, 0.2), some(52, 0.12, 0.02))).toEqual([]);
});
