import { describe, expect, it } from 'vitest';
import { decodeModel, encodeModel, evaluate, score, train } from '../../../lib/index.js';
import { planFolds } from '../../../lib/method/evaluate/folds.js';
import { runFolds } from '../../../lib/method/evaluate/run-folds.js';
import { logit, mean } from '../../../lib/method/solvers/numbers.js';
import { inventedRows, inventedUnit, prepared } from '../../support/invented-corpus.js';

const { known, archive, hidden } = inventedUnit();
const options = { language: 'en', unlabelled: archive };
const byThree = { kind: 'k', count: 3 };

describe.each(['ngram', 'veripol'])('%s, from false texts and an archive', async (recipe) => {
  const model = await train(known, { ...options, recipes: [recipe] });
  const scoresOf = (rows) => rows.map(({ text }) => score(model, text));
  const highShare = (rows) => mean(scoresOf(rows).map(({ priority }) => +(priority === 'high')));

  it('estimates the share of false reports, and states it with each probability', () => {
    const { estimate, interval, basis } = model.card.falseShare;
    expect(basis).toBe('assumed');
    expect(interval[0]).toBeLessThan(0.15);
    expect(interval[1]).toBeGreaterThan(0.15);
    expect(score(model, known[0].text)).toMatchObject({ baseRate: estimate, baseRateSource: 'estimate' });
    expect(score(model, known[0].text, { expectedFalseRate: 0.4 })).toMatchObject({
      baseRate: 0.4,
      baseRateSource: 'setting',
    });
  });

  it('flags about 5% of true texts and most false ones, in the archive as among new texts', () => {
    const fresh = inventedUnit({ seed: 2, rate: 0.3 });
    for (const unit of [{ archive, hidden }, fresh]) {
      expect(highShare(unit.archive.filter(({ id }) => unit.hidden.has(id)))).toBeGreaterThan(0.6);
      expect(Math.abs(highShare(unit.archive.filter(({ id }) => !unit.hidden.has(id))) - 0.05)).toBeLessThan(0.04);
    }
  });

  it('explains a score exactly, and its file gives the same score', () => {
    const { text } = archive[0];
    const { intercept, contributions, modelProbability } = score(model, text);
    expect(contributions.reduce((total, each) => total + each.logOdds, intercept)).toBeCloseTo(
      logit(modelProbability),
      9,
    );
    expect(score(decodeModel(encodeModel(model), 'a file'), text).modelProbability).toBe(modelProbability);
  });
});

it('a report scores no lower for having taken part', async () => {
  const [some, rest] = [archive.filter((_, i) => i % 5 === 0), archive.filter((_, i) => i % 5)];
  const others = inventedUnit({ seed: 3, size: 80 }).archive;
  const [withThem, without] = await Promise.all(
    [some, others].map((part) => train(known, { ...options, unlabelled: [...rest, ...part] })),
  );
  const standing = (model) => {
    const all = inventedUnit({ seed: 4 }).archive.map(({ text }) => score(model, text).probability);
    return mean(
      some.map(({ text }) => score(model, text).probability).map((own) => mean(all.map((other) => +(other < own)))),
    );
  };
  expect(Math.abs(standing(withThem) - standing(without))).toBeLessThan(0.02);
});

it('the order of the reports does not matter, and too few of them change no weight', async () => {
  const reversed = await train(known.toReversed(), { ...options, unlabelled: archive.toReversed() });
  expect(reversed.checksum).toBe((await train(known, options)).checksum);
  const rows = inventedRows(60);
  const few = await train(rows, { ...options, unlabelled: archive.slice(0, 99) });
  expect(few.checksum).toBe((await train(rows, { language: 'en' })).checksum);
  await expect(train(known, { ...options, unlabelled: archive.slice(0, 90) })).rejects.toThrow(
    /or 10 more with no label/,
  );
});

it('known false texts that are also in the archive stay labelled, and count in the share', async () => {
  const model = await train(known, { ...options, unlabelled: [...archive, ...known] });
  expect(model.card.counts).toMatchObject({ deceptive: 60, unlabelled: 400 });
  expect(model.baseRate).toBeCloseTo(120 / 460, 1);
});

it('an archive with no false texts gives an interval that reaches below 0.02', async () => {
  const model = await train(known, { ...options, unlabelled: inventedUnit({ rate: 0 }).archive });
  expect(model.card.falseShare.interval[0]).toBeLessThan(0.02);
  expect(model.baseRate).toBeGreaterThan(0);
});

it('"false" texts drawn at random do not beat chance, and give no estimate', async () => {
  const drawn = archive.filter((_, i) => i % 8 === 0).map((row) => ({ ...row, label: 'false' }));
  const model = await train(drawn, { ...options, folds: byThree });
  expect(model.card.evaluation).toMatchObject({ beatsChance: false, against: 'unlabelled' });
  expect(model.card.falseShare).toMatchObject({ estimate: null, basis: 'unknown', obstacle: 'alike' });
  expect(score(model, drawn[0].text).baseRateSource).toBe('training');
});

it('an evaluation predicts the labelled rows alone, and says what high catches', async () => {
  const { predictions, incoming, auc } = await evaluate(known, { ...options, folds: byThree });
  expect(predictions.map(({ id }) => id)).toEqual(known.map(({ id }) => id));
  expect(incoming.auc).toBeGreaterThan(auc);
  expect(incoming.high.deceptive).toBeGreaterThan(0.6);
  expect(incoming.high.truthful).toBeLessThan(0.1);
});

it("a row's own label does not touch its held-out score, and the labelled rows keep their folds", () => {
  const rows = inventedRows(60, { seed: 5 });
  const corpus = prepared(rows, { archive: archive.slice(0, 150) });
  const settings = { recipes: ['ngram'], folds: byThree, seed: 1 };
  const [before] = runFolds(corpus, settings, 0, 1);
  const labels = corpus.labels.map((label, row) => (row === before.rows[0] ? 1 - label : label));
  expect(runFolds({ ...corpus, labels }, settings, 0, 1)).toEqual([before]);
  expect(planFolds(corpus, settings).assignment.slice(0, 60)).toEqual(planFolds(prepared(rows), settings).assignment);
});

describe('a model that has learned where its texts came from', () => {
  const kindsOf = async (rows, unlabelled) =>
    (await evaluate(rows, { language: 'en', unlabelled, folds: byThree })).warnings.map(({ kind }) => kind);
  // Each wording is too rare to be taken for form text or a giveaway.
  const STYLE = [
    'aforesaid',
    'thereupon',
    'henceforth',
    'whereupon',
    'forthwith',
    'hereinafter',
    'therein',
    'thereafter',
  ];
  const inOldStyle = (row, i) => ({ ...row, text: row.text.replaceAll('.', (_, at) => ` ${STYLE[(i + at) % 8]}.`) });

  it.each([
    ['batch', (isOld) => ({ batch: isOld ? 'a' : 'b' })],
    ['period', (isOld) => ({ date: isOld ? '2019-05-01' : '2025-05-01' })],
  ])('is found out by its %s', async (_, origin) => {
    const mixed = archive.map((row, i) => ({ ...(i % 3 ? row : inOldStyle(row, i)), ...origin(i % 3 === 0) }));
    expect(await kindsOf(known.map(inOldStyle), mixed)).toContain('origin');
  });

  it('is not one whose false texts merely came in a list of their own', async () => {
    const listed = known.map((row) => ({ ...row, batch: 'list' }));
    expect(
      await kindsOf(
        listed,
        archive.map((row, i) => ({ ...row, batch: `part ${i % 3}` })),
      ),
    ).toEqual([]);
  });
});
