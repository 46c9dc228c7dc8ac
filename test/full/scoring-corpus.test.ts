import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { veripolJson } from '../support/cli.js';
import { corpusRecords, hasSharedData } from '../support/shared-data.js';
import { jsonLines, runLocal, trainedModel } from '../support/stack.js';

describe.skipIf(!hasSharedData)('on the hotel reviews', () => {
  let stack;
  beforeAll(async () => {
    stack = await runLocal({ hotels: { language: 'en' } });
  });
  afterAll(() => stack.stop());

  test("the API gives every upload the command line's probability, whatever its key", async () => {
    const rows = corpusRecords('ott-hotels');
    const held = rows.filter(({ fold }) => fold === 5);
    const model = await trainedModel(jsonLines(rows.filter(({ fold }) => fold !== 5)), 'en');
    await stack.cli('models', 'promote', model, '--collection', 'hotels');
    const keyOf = (at) => `incoming/hotels/reseña nº ${at} + 100% a%20b/día (é).txt`;
    for (const [at, { text }] of held.entries()) await stack.put(keyOf(at), text);

    const expected = await veripolJson(['score', jsonLines(held.map(({ text }) => ({ text }))), '--model', model]);
    const listed = await stack.settled('hotels', 320);

    expect(listed).toHaveLength(320);
    const byKey = new Map(listed.map((report) => [report.key, report]));
    for (const [at, { status, probability, modelVersion, priority }] of expected.entries()) {
      expect(byKey.get(keyOf(at))).toMatchObject({ status, probability, modelVersion, priority });
    }
    expect(listed.filter(({ status }) => status === 'scored').length).toBeGreaterThan(315);
    expect(listed[0]).not.toHaveProperty('contributions');
  });
});
