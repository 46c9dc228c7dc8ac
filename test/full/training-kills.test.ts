import { expect, test } from 'vitest';
import { scratchFolder } from '../support/cli.js';
import { eventually, exampleRows, groupedCorpus, scratchFile, spawnProbed, trainedModel } from '../support/stack.js';

test.each([
  ['before the pointer moves', '"action":{"S":"promote"},"subject', 'seed'],
  ['after the layer is published', '/versions POST', 'new'],
])('a kill %s leaves a whole model live, and the next run works', async (_when, killAfter, expected) => {
  const [data, config] = [
    scratchFolder(),
    { collections: { robos: { language: 'es', seedModel: await trainedModel() } } },
  ];
  const doomed = await spawnProbed({ config, data, killAfter });
  const seed = (await doomed.api('/collections/robos/models')).live.version;
  await doomed.cli('import', groupedCorpus());
  await doomed.post('/collections/robos/runs');
  await doomed.exited;

  const restarted = await spawnProbed({ config, data });
  try {
    const [killed] = await eventually(async () => {
      const { items } = await restarted.api('/collections/robos/runs');
      return items[0].outcome && items;
    });
    expect(killed).toMatchObject({ outcome: 'failed', step: 'publish' });
    const modelVersion = expected === 'seed' ? seed : killed.version;
    const [report] = await restarted.cli('upload', scratchFile('a.txt', exampleRows[1].text), '--wait');
    expect(report).toMatchObject({ status: 'scored', modelVersion });
    expect(await restarted.cli('retrain', '--wait')).toMatchObject([{ outcome: 'published' }]);
  } finally {
    await restarted.stop();
  }
});
