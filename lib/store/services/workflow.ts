import { DescribeExecutionCommand, SFNClient, StartExecutionCommand } from '@aws-sdk/client-sfn';
import { sharedClient, unless } from '../clients/client-options.js';
import { type Backend, executionArn } from './backend.js';

const stepFunctions = sharedClient((options) => new SFNClient(options));

export async function startExecution({ access, resources }: Backend, name: string, input: object): Promise<void> {
  const start = { stateMachineArn: resources.stateMachineArn, name, input: JSON.stringify(input) };
  await stepFunctions(access).send(new StartExecutionCommand(start));
}

export async function isExecuting({ access, resources }: Backend, name: string): Promise<boolean> {
  const describe = stepFunctions(access).send(
    new DescribeExecutionCommand({ executionArn: executionArn(resources, name) }),
  );
  return (await unless(['ExecutionDoesNotExist'], describe))?.status === 'RUNNING';
}
