import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { veripolJson } from '../support/cli.js';
import { corpusPath, corpusRecords, hasSharedData } from '../support/shared-data.js';
import { embedLocal, jsonLines } from '../support/stack.js';

const LONG = { timeout: 1_200_000 };

describe.skipIf(!hasSharedData)('retraining on the public corpora', () => {
  let stack;
  const folds = { running: 0, mostAtOnce: 0 };
  const countFolds = (invoke) => async (event) => {
    if (event.task !== 'folds') return invoke(event);
    folds.mostAtOnce = Math.max(folds.mostAtOnce, ++folds.running);
    return invoke(event).finally(() => folds.running--);
  };
  beforeAll(async () => {
    const collections = {
      hotels: { language: 'en' },
      positive: { language: 'en', recipes: ['veripol'] },
      diplomacy: { language: 'en' },
    };
    stack = await embedLocal(collections, { task: countFolds });
  });
  afterAll(() => stack.stop());

  async function retrain(collection, corpus, ...more) {
    await stack.cli('import', corpus, '--collection', collection, ...more);
    const [run] = await stack.cli('retrain', '--wait', '--collection', collection);
    return { run, card: (await stack.api(`/collections/${collection}/models/${run.version}`)).card };
  }

  test('a model published from four folds of hotel reviews gets 87% of the fifth right', LONG, async () => {
    const rows = corpusRecords('ott-hotels');
    const held = rows.filter(({ fold }) => fold === 5);
    const { run } = await retrain('hotels', jsonLines(rows.filter(({ fold }) => fold !== 5)));
    expect(run.outcome).toBe('published');

    const reports = await stack.cli(
      'upload',
      jsonLines(held.map(({ text }) => ({ text }))),
      '--collection',
      'hotels',
      '--wait',
    );

    const isRight = ({ status, probability }, at) =>
      status === 'scored' && probability >= 0.5 === (held[at].label === 'false');
    expect(reports.filter(isRight).length / held.length).toBeGreaterThanOrEqual(0.87);
    expect(new Set(reports.map(({ modelVersion }) => modelVersion))).toEqual(new Set([run.version]));
  });

  test('800 folds in parallel workers give exactly what evaluate gives', LONG, async () => {
    const corpus = jsonLines(corpusRecords('ott-hotels').filter(({ polarity }) => polarity === 'positive'));
    folds.mostAtOnce = 0;

    const { run, card } = await retrain('positive', corpus, '--ignore-groups');

    const flags = ['--language', 'en', '--recipe', 'veripol', '--folds', 'loo', '--ignore-groups'];
    const [{ rows, accuracy, auc, logLoss, confusion, calibrationSlope }] = await veripolJson([
      'evaluate',
      corpus,
      ...flags,
    ]);
    expect(card.evaluation).toMatchObject({ rows, accuracy, auc, logLoss, confusion, calibrationSlope });
    expect(run).toMatchObject({ folds: 800, foldsDone: 800 });
    expect(folds.mostAtOnce).toBeGreaterThan(1);
  });

  test('17,289 messages train to the end', LONG, async () => {
    const { run, card } = await retrain('diplomacy', corpusPath('diplomacy'));
    expect(run.gate).toBeDefined();
    expect(card.evaluation.rows).toBe(17_289);
  });
});
