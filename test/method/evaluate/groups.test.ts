import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { evaluate } from '../../../lib/index.js';
import { groupsOf, isOfStaff } from '../../../lib/method/evaluate/attributes.js';
import { fisherTest, rateOf } from '../../../lib/method/evaluate/flag-rates.js';
import { errorsByColumn, gapsOf } from '../../../lib/method/evaluate/subgroups.js';
import { compareGaps } from '../../../lib/method/fairness/wider-gap.js';
import { seededRandom } from '../../../lib/method/solvers/random.js';
import { inventedRows } from '../../support/invented-corpus.js';

const times = (count, value) => Array(count).fill(value);
const sizes = (values, attribute) =>
  groupsOf(values, [...values.keys()], attribute).map(({ value, positions }) => `${value}:${positions.length}`);

describe('groups', () => {
  it('hold every row once, whatever the values', () => {
    const value = fc.oneof(fc.constantFrom('', 'a', 'A ', 'b', '12 años'), fc.nat(99).map(String), fc.string());
    const attribute = fc.constantFrom({ name: 'x' }, { name: 'edad' }, { name: 'x', bands: [10, 50] });
    fc.assert(
      fc.property(fc.array(value, { maxLength: 200, size: 'max' }), attribute, (values, each) => {
        const positions = groupsOf(values, [...values.keys()], each).flatMap((group) => group.positions);
        expect(positions.sort((a, b) => a - b)).toEqual([...values.keys()]);
      }),
    );
  });

  it('put ages in bands, and join a small band to its neighbour', () => {
    const ages = Array.from({ length: 300 }, (_, at) => String(17 + (at % 60)));
    expect(sizes([...ages, '', 'n/c'], { name: 'Edad' })).toEqual([
      '< 30:65',
      '30–44:75',
      '45–64:100',
      '≥ 65:60',
      '(other):1',
      ':1',
    ]);
  });

  it('take spellings of one value together, and pool the rare ones', () => {
    const values = [...times(8, 'España'), ...times(4, 'espana'), ...times(10, 'Perú'), 'Malí', 'Togo'];
    expect(sizes(values, { name: 'nationality' })).toEqual(['España:12', 'Perú:10', '(other):2']);
  });

  it('know staff by their heading, unless it is said', () => {
    const attributes = [{ name: 'Instructor' }, { name: 'age group' }, { name: 'turno', staff: true }];
    expect(attributes.map(isOfStaff)).toEqual([true, false, true]);
  });
});

it("Fisher's test gives twice the exact tail", () => {
  // The lady tasting tea: 17 of the 70 ways to choose four cups have three or four right.
  expect(fisherTest(3, 4, 1, 4)).toBeCloseTo((2 * 17) / 70, 12);
  expect(fisherTest(0, 5, 0, 5)).toBe(1);
});

it('the answers of one hearing count as one case', () => {
  const rows = Array.from({ length: 200 }, (_, at) => ({ caseNumber: at % 4, priority: at % 4 ? 'low' : 'high' }));
  expect(rateOf(rows, 'high')).toMatchObject({ flagged: 50, of: 200, effective: 4 });
});

/** True texts of three groups, each flagged at its own rate. */
function tableOf(rates, random, column = {}, size = 300) {
  const rows = Array.from({ length: size }, (_, at) => {
    const draw = random() / rates[at % 3];
    return { caseNumber: at, label: 'truthful', priority: draw < 0.25 ? 'high' : draw < 1 ? 'medium' : 'low' };
  });
  return errorsByColumn(
    [{ name: 'origin', declared: true, ...column, values: rows.map((_, at) => 'abc'[at % 3]) }],
    rows,
  );
}

describe('a gap', () => {
  const random = seededRandom(1);
  const [even, uneven] = [times(3, 0.2), [0.6, 0.1, 0.1]];
  const shareOfNights = (test) => times(100).filter(test).length / 100;

  it('is found where there is one, and seldom where there is none', () => {
    expect(gapsOf(tableOf(uneven, random))).toMatchObject([{ value: 'a', among: 'truthful', level: 'medium' }]);
    expect(shareOfNights(() => gapsOf(tableOf(even, random)).length > 0)).toBeLessThanOrEqual(0.05);
  });

  it("is wider than the live model's where it is new, and seldom where it is as it was", () => {
    const isWider = (now, before) => () => compareGaps(tableOf(now, random), tableOf(before, random)).wider;
    expect(shareOfNights(isWider(uneven, even))).toBeGreaterThan(0.9);
    expect(shareOfNights(isWider(even, even))).toBeLessThanOrEqual(0.02);
    expect(shareOfNights(isWider(uneven, uneven))).toBeLessThanOrEqual(0.02);
  });

  it.each([{ staff: true }, { name: 'officer' }, { declared: undefined }])(
    'holds nothing in a column with %j',
    (column) => {
      expect(compareGaps(tableOf(uneven, random, column), tableOf(even, random, column))).toEqual({ tests: 0 });
    },
  );
});

it('an evaluation cuts its groups where the queue would', async () => {
  const { flags, errorRates } = await evaluate(inventedRows(400), { language: 'en' });
  expect(flags.high.truthful.share).toBeCloseTo(0.05, 1);
  expect(flags.medium.truthful.share).toBeCloseTo(0.2, 1);
  const { subgroups } = errorRates.find(({ column }) => column === 'station');
  const flagged = subgroups.reduce((sum, { truthful }) => sum + truthful.medium.flagged, 0);
  expect(flagged).toBe(flags.medium.truthful.flagged);
});
