import { ListObjectVersionsCommand } from '@aws-sdk/client-s3';
import { expect, onTestFinished, test } from 'vitest';
import { embedLocal, jsonLines, trainedModel } from '../support/stack.js';

test('a file of very many reports is taken in over several messages, and its ids are no case numbers', async () => {
  const stack = await embedLocal({ robos: { language: 'es', seedModel: await trainedModel() } });
  onTestFinished(stack.stop);
  const rows = Array.from({ length: 2003 }, (_, at) => ({ id: String(at), text: `Breve ${at}.` }));
  const reports = await stack.cli('upload', jsonLines(rows), '--wait');
  expect(reports.map(({ sourceId, caseNumber }) => [sourceId, caseNumber])).toEqual(
    rows.map(({ id }) => [id, undefined]),
  );
  const listing = new ListObjectVersionsCommand({ Bucket: stack.bucket, Prefix: reports[0].key });
  expect((await stack.s3.send(listing)).Versions ?? []).toEqual([]);
});
