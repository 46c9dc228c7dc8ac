import middy from '@middy/core';
import sqsPartialBatchFailure from '@middy/sqs-partial-batch-failure';
import type { SQSEvent, SQSRecord } from 'aws-lambda';
import { isPacked } from '../../lib/intake/files/format.js';
import type { InputFile } from '../../lib/intake/files/types.js';
import { readReports } from '../../lib/intake/reports.js';
import { STATUS_METRIC } from '../../lib/store/services/metric-names.js';
import { backend, count, logFailure, telemetry } from '../../lib/store/services/runtime.js';
import { confinedReader, type Reader } from '../../lib/use-cases/scoring/confined-reader.js';
import { parseMessage } from '../../lib/use-cases/scoring/messages.js';
import { rescorePage } from '../../lib/use-cases/scoring/rescore.js';
import { takeIn } from '../../lib/use-cases/scoring/take-in.js';

const MAX_WAIT_SECONDS = 600;

const confined = confinedReader(new URL('./reader.mjs', import.meta.url), { seconds: 25, megabytes: 768 });
const isSmallText = ({ bytes }: InputFile): boolean => bytes.length < 2 ** 18 && !isPacked(bytes);
const read: Reader = (file) => (isSmallText(file) ? readReports(file) : confined(file));

// Most invocations never call SQS, so its client stays out of the cold start.
const queue = (): Promise<typeof import('../../lib/store/services/queue.js')> =>
  import('../../lib/store/services/queue.js');

async function handleMessage(body: string): Promise<void> {
  const { uploads, rescore } = parseMessage(body);
  for (const upload of uploads) {
    const { results, rest } = await takeIn(backend, upload, read);
    for (const { status } of results) count(STATUS_METRIC[status]);
    if (rest) await (await queue()).enqueue(backend, { rest });
  }
  const next = rescore && (await rescorePage(backend, rescore));
  if (next) await (await queue()).enqueue(backend, { rescore: next });
}

async function handleRecord({ body, messageId, receiptHandle, attributes }: SQSRecord): Promise<void> {
  try {
    await handleMessage(body);
  } catch (error) {
    logFailure('A message failed and will come again', error, { messageId });
    count('FailedMessages');
    // The visibility timeout is half an hour. A passing fault should cost seconds, and a lasting one be given time.
    const seconds = Math.min(3 ** Number(attributes.ApproximateReceiveCount), MAX_WAIT_SECONDS);
    await (await queue()).redeliverIn(backend, receiptHandle, seconds);
    throw error;
  }
}

export const handler = middy<SQSEvent>()
  .use(telemetry)
  .use(sqsPartialBatchFailure({ logger: () => {} }))
  .handler(({ Records }) => Promise.allSettled(Records.map(handleRecord)));
