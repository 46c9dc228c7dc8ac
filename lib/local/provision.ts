// Creates the template's table, queues, bucket and notification in the emulators. Safe to repeat.
import {
  CreateTableCommand,
  type CreateTableInput,
  DynamoDBClient,
  waitUntilTableExists,
} from '@aws-sdk/client-dynamodb';
import {
  CreateBucketCommand,
  type NotificationConfiguration,
  PutBucketNotificationConfigurationCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { CreateQueueCommand, SQSClient } from '@aws-sdk/client-sqs';
import { type AwsAccess, unless } from '../store/clients/client-options.js';
import type { Template } from './template.js';

export async function provision(template: Template, access: AwsAccess): Promise<void> {
  await createTables(template, new DynamoDBClient(access));
  await createQueues(template, new SQSClient(access));
  await createWatchedBuckets(template, new S3Client(access));
}

async function createTables(template: Template, client: DynamoDBClient): Promise<void> {
  for (const { name: TableName, properties } of template.find<CreateTableInput>('AWS::DynamoDB::Table')) {
    const { KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode } = properties;
    const table = { TableName, KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode };
    await unless(['ResourceInUseException'], client.send(new CreateTableCommand(table)));
    await waitUntilTableExists({ client, minDelay: 0.02, maxDelay: 0.1, maxWaitTime: 10 }, { TableName });
  }
}

async function createQueues(template: Template, client: SQSClient): Promise<void> {
  type Queue = { VisibilityTimeout?: number; MessageRetentionPeriod?: number; RedrivePolicy?: object };
  for (const { name: QueueName, properties } of template.find<Queue>('AWS::SQS::Queue')) {
    const { VisibilityTimeout, MessageRetentionPeriod, RedrivePolicy } = properties;
    const given = Object.entries({ VisibilityTimeout, MessageRetentionPeriod, RedrivePolicy }).filter(
      ([, value]) => value,
    );
    const Attributes = Object.fromEntries(given.map(([name, value]) => [name, JSON.stringify(value)]));
    await unless(['QueueNameExists'], client.send(new CreateQueueCommand({ QueueName, Attributes })));
  }
}

async function createWatchedBuckets(template: Template, client: S3Client): Promise<void> {
  type Watch = { BucketName: string; NotificationConfiguration: NotificationConfiguration };
  for (const { properties } of template.find<Watch>('Custom::S3BucketNotifications')) {
    const { BucketName: Bucket, NotificationConfiguration } = properties;
    await unless(['BucketAlreadyOwnedByYou'], client.send(new CreateBucketCommand({ Bucket })));
    await client.send(new PutBucketNotificationConfigurationCommand({ Bucket, NotificationConfiguration }));
  }
}
