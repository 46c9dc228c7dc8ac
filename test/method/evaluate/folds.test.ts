import { describe, expect, it } from 'vitest';
import { auc } from '../../../lib/method/evaluate/auc.js';
import { planFolds } from '../../../lib/method/evaluate/folds.js';
import { poolFolds } from '../../../lib/method/evaluate/held-out.js';
import { runFolds } from '../../../lib/method/evaluate/run-folds.js';
import { summarise } from '../../../lib/method/evaluate/summarise.js';
import { mean } from '../../../lib/method/solvers/numbers.js';
import { seededRandom, shuffled } from '../../../lib/method/solvers/random.js';
import { inventedRows, prepared } from '../../support/invented-corpus.js';

const rows = inventedRows(72);
const corpus = prepared(rows);
const byFive = { recipes: ['ngram'], folds: { kind: 'k', count: 5 }, seed: 1 };
const evaluationOf = (data, options) => summarise(data, options, runFolds(data, options, 0, 1000));

describe('folds', () => {
  it('never train on a tested group, and test each row once', () => {
    const { count, assignment, trainingRows } = planFolds(corpus, byFive);
    expect(new Set(assignment)).toEqual(new Set([0, 1, 2, 3, 4]));
    for (let fold = 0; fold < count; fold++) {
      const tested = corpus.groups.filter((_, row) => assignment[row] === fold);
      expect(trainingRows(fold).length + tested.length).toBe(72);
      for (const row of trainingRows(fold)) expect(tested).not.toContain(corpus.groups[row]);
    }
  });

  it('keep copies of a text together where there are no groups, whatever their spacing and case', () => {
    const copied = prepared([...rows, { ...rows[0], id: 'copy', text: `  ${rows[0].text.toUpperCase()}` }]);
    const { count, assignment } = planFolds(copied, { folds: { kind: 'loo' }, seed: 1, ignoreGroups: true });
    expect(count).toBe(72);
    expect(assignment[copied.ids.indexOf('copy')]).toBe(assignment[copied.ids.indexOf('r0')]);
  });

  it('keep copies and near-copies together across groups, so that meaningless labels stay at chance', () => {
    const originals = inventedRows(60, { sentences: 8 }).map((row, i) => ({
      ...row,
      label: i % 4 < 2 ? 'deceptive' : 'truthful',
    }));
    const variants = [
      (text) => text,
      (text) => text.replace(/\bthe\b/, 'that'),
      (text) => `${text} That was all of it.`,
    ];
    const copied = prepared(
      variants.flatMap((vary, v) =>
        originals.map((row, i) => ({
          ...row,
          id: `${i}.${v}`,
          group: `g${i}.${v}`,
          text: vary(row.text),
          metadata: { part: String(v) },
        })),
      ),
    );
    const { assignment } = planFolds(copied, byFive);
    const foldsOf = (i) => new Set(variants.map((_, v) => assignment[copied.ids.indexOf(`${i}.${v}`)])).size;
    expect(originals.map((_, i) => foldsOf(i))).toEqual(originals.map(() => 1));
    expect(evaluationOf(copied, byFive).beatsChance).toBe(false);
    expect(() => planFolds(copied, { ...byFive, folds: { kind: 'column', column: 'part' } }).trainingRows(0)).toThrow(
      /is a copy/,
    );
  });

  it('leave a copy out of training where it would tie every group together', () => {
    const linked = prepared([...rows, ...rows.map((row) => ({ ...rows[0], id: `copy ${row.id}`, group: row.group }))]);
    const { count, trainingRows } = planFolds(linked, byFive);
    expect(count).toBe(5);
    expect(Array.from(trainingRows(0), (row) => linked.ids[row]).filter((id) => id.startsWith('copy'))).toEqual([]);
  });

  it.each(['ngram', 'veripol'])(
    "of noise give %s an AUC of a half on average, for all each fold's own base rate",
    (recipe) => {
      const noise = prepared(inventedRows(100).map((row) => ({ ...row, group: undefined })));
      const options = { ...byFive, recipes: [recipe] };
      const areas = Array.from({ length: 40 }, (_, seed) => {
        const data = { ...noise, labels: shuffled(noise.labels, seededRandom(seed)) };
        const { labels, scores } = poolFolds(data, options, runFolds(data, options, 0, 5));
        return auc(labels, scores);
      });
      expect(Math.abs(mean(areas) - 0.5)).toBeLessThan(0.04);
    },
  );

  it('by time train only on the past', () => {
    const dated = prepared(rows.map((row, i) => ({ ...row, metadata: { day: String(1000 + Math.floor(i / 2)) } })));
    const { count, assignment, trainingRows } = planFolds(dated, { folds: { kind: 'time', column: 'Day' }, seed: 1 });
    expect(count).toBe(4);
    for (let fold = 0; fold < count; fold++) {
      const tested = [...assignment.keys()].filter((row) => assignment[row] === fold);
      const days = (some) => Array.from(some, (row) => Number(dated.metadata[row].day));
      expect(Math.max(...days(trainingRows(fold)))).toBeLessThan(Math.min(...days(tested)));
      for (const row of trainingRows(fold))
        expect(tested.map((other) => dated.groups[other])).not.toContain(dated.groups[row]);
    }
  });

  it.each([
    [{ kind: 'k', count: 20 }, '20 folds need as many groups or distinct texts, and there are 12'],
    [{ kind: 'column', column: 'constructor' }, 'no column "constructor". Its other columns are: fold, station'],
    [{ kind: 'split', test: { fold: '9' } }, 'No row is left that has fold=9'],
    [{ kind: 'split', test: { fold: '1' }, train: { fold: '1,2' } }, 'both trained on and tested'],
  ])('say why %j cannot be made', (folds, message) => {
    expect(() => planFolds(corpus, { folds, seed: 1 })).toThrow(message);
  });
});

const METHODS = [
  { recipes: ['ngram'] },
  { recipes: ['decour'] },
  { recipes: ['ngram', 'veripol', 'decour'] },
  ...['ridge', 'svm', 'forest', 'bayes'].map((learner) => ({ recipes: ['veripol'], learner })),
];

describe.each([{ kind: 'loo' }, { kind: 'k', count: 4 }])('flipping a label under %j', (folds) => {
  const ownAndOther = (options) =>
    [rows, rows.with(7, { ...rows[7], label: 'truthful' })].map((each) => {
      const data = prepared(each);
      const { assignment } = planFolds(data, options);
      const own = assignment[data.ids.indexOf('r7')];
      return [own, (own + 1) % 4].map((fold) => runFolds(data, options, fold, fold + 1)[0].logOdds);
    });

  it.each(METHODS)("leaves its own fold's predictions exactly as they were, for %j", (method) => {
    const [before, after] = ownAndOther({ ...method, folds, seed: 1, ignoreGroups: folds.kind === 'loo' });
    expect(after[0]).toEqual(before[0]);
    expect(after[1]).not.toEqual(before[1]);
  });

  it("does move them under the paper's protocol, which is its leak", () => {
    const [before, after] = ownAndOther({ recipes: ['veripol'], protocol: 'paper', folds, seed: 1 });
    expect(after[0]).not.toEqual(before[0]);
  });
});

describe('an evaluation', () => {
  it.each(['ngram', 'veripol', 'decour'])('of %s is the same in any row order and any ranges of folds', (recipe) => {
    const options = { ...byFive, recipes: [recipe] };
    const reversed = prepared(rows.toReversed());
    const pieces = [...runFolds(reversed, options, 3, 5), ...runFolds(prepared(rows), options, 0, 4)];
    const evaluation = evaluationOf(corpus, options);
    expect(summarise(reversed, options, JSON.parse(JSON.stringify(pieces)))).toEqual(evaluation);
    expect(JSON.parse(JSON.stringify(evaluation))).toEqual(evaluation);
  });

  it('refuses to go without a fold', () => {
    expect(() => poolFolds(corpus, byFive, runFolds(corpus, byFive, 0, 4))).toThrow('fold 4 is missing');
  });

  it('beats chance with real labels, and never with shuffled ones', () => {
    const hundred = prepared(inventedRows(100));
    expect(evaluationOf(hundred, byFive).beatsChance).toBe(true);
    for (let seed = 1; seed <= 20; seed++) {
      expect(
        evaluationOf({ ...hundred, labels: shuffled(hundred.labels, seededRandom(seed)) }, byFive).beatsChance,
      ).toBe(false);
    }
  });

  it('by leave-one-out is not biased low when the texts say nothing', () => {
    const mute = prepared(rows.map((row, i) => ({ ...row, text: `Nothing happened on day ${i}.` })));
    const { auc } = evaluationOf(mute, { recipes: ['veripol'], folds: { kind: 'loo' }, seed: 1, ignoreGroups: true });
    expect(auc).toBe(0.5);
  });

  it('survives folds that train on one class', () => {
    const lopsided = prepared(rows.map((row) => ({ ...row, group: row.label })));
    expect(evaluationOf(lopsided, { ...byFive, folds: { kind: 'loo' } })).toMatchObject({
      accuracy: 0,
      beatsChance: false,
    });
  });
});
