import {
  ChangeMessageVisibilityCommand,
  GetQueueAttributesCommand,
  SendMessageCommand,
  SQSClient,
  StartMessageMoveTaskCommand,
} from '@aws-sdk/client-sqs';
import { sharedClient } from '../clients/client-options.js';
import type { Backend } from './backend.js';

// By default the client would call the host in the queue's URL, whatever endpoint it was given.
const sqs = sharedClient((options) => new SQSClient({ ...options, useQueueUrlAsEndpoint: false }));

export async function enqueue({ access, resources }: Backend, message: object, delaySeconds = 0): Promise<void> {
  const body = JSON.stringify(message);
  await sqs(access).send(
    new SendMessageCommand({ QueueUrl: resources.queueUrl, MessageBody: body, DelaySeconds: delaySeconds }),
  );
}

export async function redeliverIn({ access, resources }: Backend, receipt: string, seconds: number): Promise<void> {
  const change = { QueueUrl: resources.queueUrl, ReceiptHandle: receipt, VisibilityTimeout: seconds };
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
  const [waiting, deadLetters] = await Promise.all([count(resources.queueUrl), count(resources.deadLetterUrl)]);
  return { waiting, deadLetters };
}

export async function moveDeadLettersBack({ access, resources }: Backend): Promise<void> {
  await sqs(access).send(new StartMessageMoveTaskCommand({ SourceArn: resources.deadLetterArn }));
}
