import {
  ChangeMessageVisibilityCommand,
  GetQueueAttributesCommand,
  SendMessageCommand,
  SQSClient,
  StartMessageMoveTaskCommand,
} from '@aws-sdk/client-sqs';
import { sharedClient } from '../clients/client-options.js';
import type { Backend, QueueName } from './backend.js';

// By default the client would call the host in the queue's URL, whatever endpoint it was given.
const sqs = sharedClient((options) => new SQSClient({ ...options, useQueueUrlAsEndpoint: false }));

export async function enqueue(
  { access, resources }: Backend,
  message: object,
  { queue = 'queueUrl', delaySeconds = 0 }: { queue?: QueueName; delaySeconds?: number } = {},
): Promise<void> {
  const body = JSON.stringify(message);
  await sqs(access).send(
    new SendMessageCommand({ QueueUrl: resources[queue], MessageBody: body, DelaySeconds: delaySeconds }),
  );
}

export async function redeliverIn(
  { access, resources }: Backend,
  queue: QueueName,
  receipt: string,
  seconds: number,
): Promise<void> {
  const change = { QueueUrl: resources[queue], ReceiptHandle: receipt, VisibilityTimeout: seconds };
  await sqs(access).send(new ChangeMessageVisibilityCommand(change));
}

export interface QueueDepth {
  waiting: number;
  deadLetters: number;
}

/** SQS counts approximately, and for all collections together. */
export async function queueDepth({ access, resources }: Backend): Promise<QueueDepth> {
  const count = async (QueueUrl: string): Promise<number> => {
    const AttributeNames = ['ApproximateNumberOfMessages' as const, 'ApproximateNumberOfMessagesNotVisible' as const];
    const { Attributes } = await sqs(access).send(new GetQueueAttributesCommand({ QueueUrl, AttributeNames }));
    return AttributeNames.reduce((sum, name) => sum + Number(Attributes?.[name] ?? 0), 0);
  };
  // Between an upgrade of the package and its deploy, the stack has no queue of scans.
  const { queueUrl, scanQueueUrl, deadLetterUrl } = resources;
  const [uploads, scans, deadLetters] = await Promise.all([
    count(queueUrl),
    scanQueueUrl ? count(scanQueueUrl) : 0,
    count(deadLetterUrl),
  ]);
  return { waiting: uploads + scans, deadLetters };
}

/** Each goes back to the queue that it came from. */
export async function moveDeadLettersBack({ access, resources }: Backend): Promise<void> {
  await sqs(access).send(new StartMessageMoveTaskCommand({ SourceArn: resources.deadLetterArn }));
}
