import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { auc, rocCurve } from '../../../lib/method/evaluate/auc.js';
import { aucInterval, pairedAucBootstrap } from '../../../lib/method/evaluate/bootstrap.js';
import { chanceLevels } from '../../../lib/method/evaluate/chance.js';
import { classify } from '../../../lib/method/evaluate/classification.js';
import { aucStandardError, deLongTest } from '../../../lib/method/evaluate/delong.js';
import { scaleToPlane } from '../../../lib/method/evaluate/scaling.js';
import { performanceOf } from '../../../lib/method/evaluate/summarise.js';
import { sigmoid } from '../../../lib/method/solvers/numbers.js';
import { greatestDifference, r } from '../solvers/tables.js';

const labels = Uint8Array.from(r.roc.labels);
const { first, second } = r.roc;

describe('against R', () => {
  it("AUC, its variance and DeLong's test are pROC's, with ties", () => {
    const { z, pValue } = deLongTest(labels, first, second);
    const ours = [auc(labels, first), aucStandardError(labels, first) ** 2, z, pValue];
    expect(greatestDifference(ours, [r.roc.auc, r.roc.variance, r.roc.z, r.roc.pValue])).toBeLessThan(1e-9);
  });

  it("the calibration slope is glm's", () => {
    const logOdds = Float64Array.from(first);
    const heldOut = { labels, logOdds, scores: logOdds, probabilities: logOdds.map(sigmoid) };
    expect(performanceOf(heldOut).calibrationSlope).toBeCloseTo(r.roc.slope, 3);
  });

  it("scaling is cmdscale's, up to the sign of an axis", () => {
    const places = scaleToPlane(r.scaling.distances);
    for (const [i, axis] of ['x', 'y'].entries()) {
      const sign = Math.sign(places[0][axis] * r.scaling.places[0][i]);
      const expected = r.scaling.places.map((place) => sign * place[i]);
      expect(
        greatestDifference(
          places.map((place) => place[axis]),
          expected,
        ),
      ).toBeLessThan(1e-9);
    }
  });
});

it("the VeriPol paper's confusion matrix gives the first row of its Table 1", () => {
  const result = classify({ truePositives: 545, falsePositives: 52, trueNegatives: 482, falseNegatives: 43 });
  const { accuracy, sensitivity, specificity, precision, f1, accuracyInterval } = result;
  expect(
    greatestDifference([accuracy, sensitivity, specificity, precision, f1], [0.9153, 0.9269, 0.9026, 0.9129, 0.9198]),
  ).toBeLessThan(5e-5);
  expect(greatestDifference(accuracyInterval, r.exactInterval)).toBeLessThan(1e-9);
});

it('AUC is the share of pairs in the right order, and the ROC curve climbs from corner to corner', () => {
  const scores = fc.array(fc.nat(6), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(scores, scores, (deceptive, truthful) => {
      const all = [...deceptive, ...truthful];
      const classes = Uint8Array.from(all, (_, i) => Number(i < deceptive.length));
      const pairs = deceptive.flatMap((a) => truthful.map((b) => (1 + Math.sign(a - b)) / 2));
      expect(auc(classes, all)).toBeCloseTo(pairs.reduce((a, b) => a + b) / pairs.length, 12);
      const curve = rocCurve(classes, all);
      expect([curve[0].sensitivity, curve.at(-1).sensitivity, curve.at(-1).falsePositiveRate]).toEqual([0, 1, 1]);
      expect(curve.every((point, i) => i === 0 || point.sensitivity >= curve[i - 1].sensitivity)).toBe(true);
    }),
  );
});

it('copies of a row in one group do not narrow an interval', () => {
  const widthWith = (copies) => {
    const repeat = (values) => [...values].flatMap((value) => new Array(copies).fill(value));
    const [low, high] = aucInterval(
      Uint8Array.from(repeat(labels)),
      repeat(labels.keys()).map(String),
      repeat(first),
      1,
    );
    return high - low;
  };
  expect(widthWith(10) / widthWith(1)).toBeGreaterThan(0.85);
});

it("the paired bootstrap agrees with DeLong's test, and finds no difference between equal scores", () => {
  const groups = [...labels.keys()].map(String);
  const { difference, low, high } = pairedAucBootstrap(labels, groups, first, second, 1);
  expect((high - low) / (2 * 1.96 * Math.abs(difference / r.roc.z))).toBeCloseTo(1, 0.5);
  expect(pairedAucBootstrap(labels, groups, first, first, 1)).toEqual({ difference: 0, low: 0, high: 0 });
});

it.each([
  [190, 236],
  [141, 192],
  [117, 190],
])('the chance levels for %i false and %i other rows are those of the exact distribution', (deceptive, truthful) => {
  const rate = deceptive / (deceptive + truthful);
  const masses = (size) => {
    const all = [(1 - rate) ** size];
    for (let k = 0; k < size; k++) all.push((all[k] * (size - k) * rate) / ((k + 1) * (1 - rate)));
    return all;
  };
  const outcomes = masses(deceptive).flatMap((p, hits) =>
    masses(truthful).map((q, alarms) => ({
      mass: p * q,
      accuracy: (hits + truthful - alarms) / (deceptive + truthful),
      precision: hits / (hits + alarms || 1),
      recall: hits / deceptive,
    })),
  );
  const levels = chanceLevels(deceptive, truthful, 1);
  expect(levels.majority).toBeCloseTo(1 - rate, 12);
  for (const measure of ['accuracy', 'precision', 'recall']) {
    const tail = (isBeyond) => outcomes.reduce((total, each) => total + (isBeyond(each[measure]) ? each.mass : 0), 0);
    // A threshold from 100,000 trials rests on the ten best, so its tail is right to a factor of about three.
    expect(tail((value) => value > levels[measure])).toBeLessThan(3e-4);
    expect(tail((value) => value >= levels[measure])).toBeGreaterThan(3e-5);
  }
});
