import { expect, it } from 'vitest';
import { hearingPriority } from '../../../lib/method/model/hearing-priority.js';
import { seededRandom } from '../../../lib/method/solvers/random.js';

/** The share of hearings that are `high`. A person's own rate of flags is the 4th lowest of 19 draws, 20% on average. */
function highShare(length, extra = 0) {
  const random = seededRandom(length);
  const isHigh = () => {
    const rate = Array.from({ length: 19 }, random).sort((a, b) => a - b)[3] + extra;
    return hearingPriority(Array.from({ length }, () => (random() < rate ? 'medium' : 'low'))) === 'high';
  };
  return Array.from({ length: 2000 }, isHigh).filter(Boolean).length / 2000;
}

it.each([2, 10, 40, 300, 2000])('about 5 in 100 truthful hearings of %i utterances are high', (length) => {
  expect(Math.abs(highShare(length) - 0.05)).toBeLessThan(0.025);
});

it('most hearings are high in which half the utterances are flagged', () => {
  expect(highShare(40, 0.3)).toBeGreaterThan(0.7);
});

it('one rated utterance keeps its own priority', () => {
  expect([hearingPriority(['unrated', 'high']), hearingPriority(['unrated'])]).toEqual(['high', 'unrated']);
});
