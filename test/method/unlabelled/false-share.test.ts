import { expect, it } from 'vitest';
import { checkedByLot } from '../../../lib/method/model/lot.js';
import { mean } from '../../../lib/method/solvers/numbers.js';
import { seededRandom } from '../../../lib/method/solvers/random.js';
import { cutoffsOf } from '../../../lib/method/unlabelled/cutoffs.js';
import { estimateFalseShare } from '../../../lib/method/unlabelled/false-share.js';

/** 100 known false scores and 800 unlabelled, from two normal curves. */
function estimate(seed, rate, separation, truthful = []) {
  const random = seededRandom(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const centres = [
    ...truthful,
    ...Array(100).fill(separation),
    ...Array.from({ length: 800 }, () => (random() < rate ? separation : 0)),
  ];
  const labelled = truthful.length + 100;
  const known = Uint8Array.from(centres, (_, row) => row >= truthful.length && row < labelled);
  const incoming = Float64Array.from(centres, (_, row) => row >= labelled);
  return estimateFalseShare({
    scores: Float64Array.from(centres, (centre) => centre + normal()),
    known,
    typical: known,
    incoming,
    labelled,
  });
}

it.each([0.05, 0.3])('the interval covers a share of %s about 95 times in 100', (rate) => {
  const shares = Array.from({ length: 30 }, (_, seed) => estimate(seed, rate, 2));
  expect(mean(shares.map(({ interval: [low, high] }) => +(low <= rate && rate <= high)))).toBeGreaterThan(0.85);
  expect(Math.abs(mean(shares.map((share) => share.estimate)) - rate)).toBeLessThan(0.015);
});

it.each([
  ['alike', estimate(1, 0.2, 0)],
  ['wide', estimate(1, 0.2, 0.7)],
  ['unlike', estimate(1, 0.05, 2, Array(100).fill(1))],
])('says when the data cannot tell: %s', (obstacle, share) => {
  expect(share).toMatchObject({ estimate: null, basis: 'unknown', obstacle });
});

const assumed = { estimate: 0.15, interval: [0.1, 0.2], basis: 'assumed' };
const lot = (confirmedFalse, followedUp, outside = { all: 0, deceptive: 0 }) => ({
  confirmedFalse,
  followedUp,
  outside,
});

it.each([
  ['a few cases change nothing', assumed, lot(1, 6), { basis: 'assumed', estimate: 0.15 }],
  ['enough that agree support it', assumed, lot(10, 60), { basis: 'supported', estimate: 0.15 }],
  ['enough that disagree replace it', assumed, lot(30, 60), { basis: 'lot', estimate: 0.5 }],
  ['they stand in for no estimate', { estimate: null, interval: [0, 1] }, lot(6, 60), { basis: 'lot', estimate: 0.1 }],
  [
    'false reports known beforehand are added',
    assumed,
    lot(3, 60, { all: 0.1, deceptive: 0.1 }),
    { basis: 'supported' },
  ],
])('cases drawn by lot: %s', (_, share, drawn, expected) => {
  expect(checkedByLot(share, drawn)).toMatchObject(expected);
});

it('a cut-off counts each text by how likely it is to be true', () => {
  const probabilities = Float64Array.from({ length: 120 }, (_, i) => i / 120);
  expect(
    cutoffsOf(
      probabilities,
      probabilities.map((_, i) => +(i < 100)),
    ),
  ).toEqual({ high: 94 / 120, medium: 79 / 120 });
});
