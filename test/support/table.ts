import { CreateTableCommand, DynamoDBClient, waitUntilTableExists } from '@aws-sdk/client-dynamodb';
import { INDEXES, keyAttributes } from '../../lib/store/clients/indexes.js';

/** The store's table, for tests that need no whole stack. */
export async function createTable(access, TableName) {
  const keys = (index = undefined) =>
    Object.values(keyAttributes(index)).map((AttributeName, at) => ({ AttributeName, KeyType: at ? 'RANGE' : 'HASH' }));
  const attributes = new Set([undefined, ...INDEXES].flatMap((index) => Object.values(keyAttributes(index))));
  const client = new DynamoDBClient(access);
  await client.send(
    new CreateTableCommand({
      TableName,
      BillingMode: 'PAY_PER_REQUEST',
      KeySchema: keys(),
      AttributeDefinitions: [...attributes].map((AttributeName) => ({ AttributeName, AttributeType: 'S' })),
      GlobalSecondaryIndexes: INDEXES.map((IndexName) => ({
        IndexName,
        KeySchema: keys(IndexName),
        Projection: { ProjectionType: 'ALL' },
      })),
    }),
  );
  await waitUntilTableExists({ client, minDelay: 0.02, maxDelay: 0.1, maxWaitTime: 10 }, { TableName });
}
