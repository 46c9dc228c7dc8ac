// Random series of actions, some repeated at the same time and some cut short, against a simple model of the rules.
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { eachReceived } from '../../../lib/store/data/finding.js';
import { getText } from '../../../lib/store/data/texts.js';
import { withdrawBatch } from '../../../lib/use-cases/batches/withdraw.js';
import { eraseReport } from '../../../lib/use-cases/erasure/erase.js';
import { correctDetails } from '../../../lib/use-cases/review/correct.js';
import { recordOutcome } from '../../../lib/use-cases/review/label.js';
import { actionsOn, csv, dyingAt, everythingIn, newCollection, startBareStore } from '../../support/bare-store.js';
import { filesHolding } from '../../support/cli.js';
import { SimpleModel } from './simple-model.js';

// Fictional. Each of two stations has two cases with two versions each, and two texts have no case number.
const word = (at) => `zq${'abcdefghij'[at].repeat(3)}x`;
const TEXTS = Array.from({ length: 10 }, (_, at) => ({
  text: `Que ${[1, 2, 3, 4, 5, 6].map((n) => `${word(at)} ${n}`).join(' y ')} fin.`,
  ...(at < 8 && { number: `AT-${7 + (at >> 2)}/2026`, station: at & 2 ? 'Sur' : 'Norte' }),
}));

const index = fc.nat(50);
const outcome = fc.constantFrom('false', 'true');
const how = fc.oneof(
  { weight: 3, arbitrary: fc.constant({}) },
  { weight: 1, arbitrary: fc.constant({ isTwice: true }) },
  { weight: 2, arbitrary: fc.record({ diesAt: fc.integer({ min: 1, max: 30 }), isLost: fc.boolean() }) },
);
const sheet = { texts: fc.shuffledSubarray(TEXTS, { minLength: 1, maxLength: 5 }), outcome };
const action = (kind, fields, weight = 1) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), how, ...fields }),
});
const actions = fc.array(
  fc.oneof(
    action('import', sheet, 3),
    action('replace', { ...sheet, index }),
    action('upload', { text: fc.constantFrom(...TEXTS) }, 2),
    action('decide', { index, outcome }, 2),
    action('outcomes', { index, outcome }),
    action('correct', { index, to: fc.constantFrom(...TEXTS.slice(0, 8)) }),
    action('withdraw', { index }, 2),
    action('erase', { index }),
    action('eraseWhileImporting', { ...sheet, index }),
  ),
  { minLength: 8, maxLength: 14 },
);

let bare;
beforeAll(async () => {
  bare = await startBareStore();
});
afterAll(() => bare.stop());

async function play(steps) {
  const collection = await newCollection(bare.store);
  const { name } = collection;
  const model = new SimpleModel();
  const on = (store) => actionsOn(store, collection);
  const pick = (list, at) => list[at % list.length];
  let uploads = 0;
  const gone = [];

  /** Whatever dies is done again, as a person or the queue would. */
  const run = async ({ isTwice, diesAt, isLost }, work) => {
    if (diesAt) {
      const dying = dyingAt(bare.store, diesAt, isLost);
      const first = await work(dying.store).then(
        (answer) => ({ answer }),
        (error) => void expect(error.message).toBe('The process died.'),
      );
      await dying.isOver();
      if (first) return first.answer;
    }
    return (await Promise.all([work(bare.store), isTwice && work(bare.store)]))[0];
  };
  const idOf = async (report) => {
    for await (const stored of eachReceived(bare.store, name, 'labelled')) {
      if (!report.id && stored.status === 'imported' && (await getText(bare.store, stored))?.text === report.text)
        report.id = stored.id;
    }
    return report.id;
  };
  const importing = async ({ texts, outcome, how }, replaces = undefined) => {
    const content = csv(
      ['texto', 'etiqueta', 'atestado', 'comisaría'],
      ...texts.map((row) => [row.text, outcome, row.number, row.station]),
    );
    const { id } = await run(how, (store) => on(store).send('corpus', content, { replaces: replaces?.id }));
    return () => {
      const batch = model.openBatch(id, 'corpus', content, replaces);
      if (batch)
        model.importRows(
          batch,
          texts.map((row) => ({ ...row, outcome })),
        );
    };
  };
  const erasing = async (report, how) => {
    const id = await idOf(report);
    await run(how, (store) => eraseReport(store, collection, id, 'eva', true));
    return () => gone.push(...model.erase(report));
  };

  const DO = {
    import: async (step) => (await importing(step))(),
    async replace(step) {
      const old = pick(
        model.batches.filter((batch) => batch.kind === 'corpus' && model.stands(batch)),
        step.index,
      );
      if (old) (await importing(step, old))();
    },
    async upload({ text, how }) {
      const file = `parte-${uploads++}-de-alguien.txt`;
      const row = { ...text, file, text: `${text.text} Es el ${file}.` };
      const event = await on(bare.store).put(file, row.text, { caseNumber: row.number, station: row.station });
      await run(how, (store) => on(store).deliver(event));
      for await (const { id, key } of eachReceived(bare.store, name, 'all'))
        if (key === event.key) model.upload(row, id);
    },
    async decide({ index, outcome, how }) {
      const report = pick(
        model.reports.filter((each) => model.isVisible(each)),
        index,
      );
      if (!report) return;
      const id = { collection: name, id: await idOf(report) };
      const by = `persona-${model.labels.length}`;
      await run(how, (store) => recordOutcome(store, id, { outcome, grounds: 'evidence', scoreSeen: true, by }));
      model.labels.push({ report, outcome });
    },
    async outcomes({ index, outcome, how }) {
      const named = pick(
        model.reports.filter((each) => each.number && model.isVisible(each)),
        index,
      );
      if (!named) return;
      const content = csv(['atestado', 'comisaría', 'resultado'], [named.number, named.station, outcome]);
      const { id } = await run(how, (store) => on(store).send('outcomes', content));
      const batch = model.openBatch(id, 'outcomes', content);
      if (batch) model.labels.push({ report: model.inOrder(model.versionsOf(named))[0], outcome, batch });
    },
    async correct({ index, to: { number, station }, how }) {
      const report = pick(
        model.reports.filter(({ isImported }) => !isImported),
        index,
      );
      if (!report) return;
      await run(how, (store) =>
        correctDetails(on(store).backend, collection, report.id, { caseNumber: number, station }, 'ana'),
      );
      Object.assign(report, { number, station, formerly: [...(report.formerly ?? []), report.number] });
    },
    async withdraw({ index, how }) {
      const batch = pick(model.batches.filter(model.stands), index);
      if (!batch) return;
      await run(how, (store) => withdrawBatch(store, { collection: name, id: batch.id }, 'ana'));
      batch.isWithdrawn = true;
    },
    async erase({ index, how }) {
      if (model.reports.length > 0) (await erasing(pick(model.reports, index), how))();
    },
    // Either order gives the same result.
    async eraseWhileImporting(step) {
      if (model.reports.length === 0) return;
      const report = pick(model.reports, step.index);
      await idOf(report);
      for (const note of await Promise.all([importing({ ...step, how: {} }), erasing(report, {})])) note();
    },
  };

  for (const step of steps) {
    await DO[step.kind](step);
    expect(await on(bare.store).trained()).toEqual(model.trained());
  }
  const tracesOf = ({ text, number, file, formerly = [] }) =>
    [text.match(/zq\w+/)[0], number, file, ...formerly].filter(Boolean);
  const inUse = model.reports.flatMap(tracesOf);
  const stored = await everythingIn(bare, collection);
  expect(inUse.filter((trace) => !stored.includes(trace))).toEqual([]);
  expect(gone.flatMap(tracesOf).filter((trace) => !inUse.includes(trace) && stored.includes(trace))).toEqual([]);

  // The series share their words, so the folder's bytes can be searched only once all is erased.
  while (model.reports.length > 0) await DO.erase({ index: 0, how: {} });
  await expect
    .poll(() => ['x 1 y zq', 'AT-7/2', 'AT-8/2', 'de-alguien'].flatMap((trace) => filesHolding(bare.data, trace)), {
      timeout: 10_000,
    })
    .toEqual([]);
}

test(
  'the training set is that of the simple model, and nothing erased is stored',
  () =>
    fc.assert(fc.asyncProperty(actions, play), {
      numRuns: Number(process.env.VERIPOL_SEQUENCES ?? 10),
      endOnFailure: true,
    }),
  3_600_000,
);
