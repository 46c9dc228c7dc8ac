import { Duration } from 'aws-cdk-lib';
import { Rule, RuleTargetInput, Schedule } from 'aws-cdk-lib/aws-events';
import { LambdaFunction, SfnStateMachine } from 'aws-cdk-lib/aws-events-targets';
import { Construct } from 'constructs';
import type { Config } from '../records/config.js';
import type { Functions } from './functions.js';
import type { Workflow } from './workflow.js';

/** Retraining each night, and housekeeping each minute. */
export class Schedules extends Construct {
  constructor(scope: Construct, id: string, props: { config: Config; functions: Functions; workflow: Workflow }) {
    super(scope, id);
    const { config, functions, workflow } = props;
    for (const collection of Object.keys(config.collections)) {
      new Rule(this, `Nightly-${collection}`, {
        schedule: Schedule.cron({ minute: '0', hour: String(config.stack.trainingHourUtc) }),
        targets: [new SfnStateMachine(workflow.stateMachine, { input: RuleTargetInput.fromObject({ collection }) })],
      });
    }
    new Rule(this, 'Housekeeping', {
      schedule: Schedule.rate(Duration.minutes(1)),
      targets: [new LambdaFunction(functions.upkeep, { event: RuleTargetInput.fromObject({ task: 'housekeeping' }) })],
    });
  }
}
