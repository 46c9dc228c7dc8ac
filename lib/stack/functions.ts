import { join } from 'node:path';
import { ArnFormat, CustomResource, Duration, FileSystem, Names, RemovalPolicy, Stack, Stage } from 'aws-cdk-lib';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { Architecture, Code, Function as Lambda, LayerVersion, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import { SqsEventSource } from 'aws-cdk-lib/aws-lambda-event-sources';
import { LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Provider } from 'aws-cdk-lib/custom-resources';
import { Construct } from 'constructs';
import { packagePath } from '../package-path.js';
import type { Config } from '../records/config.js';
import type { Resources } from '../store/services/backend.js';
import { type Data, OCR_TIMEOUT, SCORE_TIMEOUT } from './data.js';
import { writeModelLayer } from './model-layer.js';
import { type FunctionName, grantPermissions } from './permissions.js';

export const MAX_TASK_DURATION = Duration.minutes(15);
/** The size at which a function has one whole processor. */
const ONE_CPU_MEGABYTES = 1769;

export function logGroup(scope: Construct, id: string): LogGroup {
  return new LogGroup(scope, id, { retention: RetentionDays.THREE_MONTHS, removalPolicy: RemovalPolicy.DESTROY });
}

/** The five Lambdas, their layers, and the step that finishes each deploy. */
export class Functions extends Construct {
  readonly score: Lambda;
  readonly ocr: Lambda;
  readonly api: Lambda;
  readonly train: Lambda;
  readonly upkeep: Lambda;
  readonly resources: Resources;
  readonly stateMachineName: string;

  constructor(scope: Construct, id: string, { config, data }: { config: Config; data: Data }) {
    super(scope, id);
    const stack = Stack.of(this);
    // These parts refer to each other in a circle, so they get their names before they exist.
    const deployment = Names.uniqueResourceName(scope, {
      maxLength: 48,
      separator: '-',
      allowedSpecialCharacters: '-',
    });
    this.stateMachineName = `${deployment}-retrain`;
    const stateMachine = { resource: 'stateMachine', resourceName: this.stateMachineName };
    this.resources = {
      deployment,
      bucket: data.bucket.bucketName,
      table: data.table.tableName,
      queueUrl: data.queue.queueUrl,
      scanQueueUrl: data.scanQueue.queueUrl,
      deadLetterUrl: data.deadLetters.queueUrl,
      deadLetterArn: data.deadLetters.queueArn,
      stateMachineArn: stack.formatArn({
        service: 'states',
        ...stateMachine,
        arnFormat: ArnFormat.COLON_RESOURCE_NAME,
      }),
      scoreFunction: `${deployment}-score`,
      ocrFunction: `${deployment}-ocr`,
      upkeepFunction: `${deployment}-upkeep`,
      liveLayer: `${deployment}-live-models`,
      indexLagMs: 10_000,
    };

    const modelFolder = join(Stage.of(this)?.outdir ?? FileSystem.tmpdir, `model-layer-${this.node.addr}`);
    writeModelLayer(modelFolder, config);
    const layers = [
      new LayerVersion(this, 'LanguageLayer', { code: Code.fromAsset(packagePath('layers', 'language')) }),
      new LayerVersion(this, 'ModelLayer', { code: Code.fromAsset(modelFolder) }),
    ];

    const create = (name: FunctionName, timeout: Duration, memorySize: number): Lambda => {
      const code = packagePath('dist', 'functions', name);
      const logs = logGroup(this, `${name}Logs`);
      const lambda = new Lambda(this, name, {
        functionName: `${deployment}-${name}`,
        runtime: Runtime.NODEJS_24_X,
        architecture: Architecture.ARM_64,
        code: Code.fromAsset(code),
        handler: 'index.handler',
        timeout,
        memorySize,
        layers,
        logGroup: logs,
        loggingFormat: LoggingFormat.JSON,
        role: new Role(this, `${name}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') }),
        environment: {
          VERIPOL_RESOURCES: stack.toJsonString(this.resources),
          ...(name === 'train' && { VERIPOL_CODE: FileSystem.fingerprint(code) }),
        },
      });
      logs.grantWrite(lambda);
      grantPermissions(name, lambda, { data, layers, resources: this.resources });
      return lambda;
    };
    this.score = create('score', SCORE_TIMEOUT, ONE_CPU_MEGABYTES);
    this.ocr = create('ocr', OCR_TIMEOUT, ONE_CPU_MEGABYTES);
    this.api = create('api', Duration.seconds(29), ONE_CPU_MEGABYTES);
    this.train = create('train', MAX_TASK_DURATION, config.stack.trainingMegabytes);
    this.upkeep = create('upkeep', MAX_TASK_DURATION, ONE_CPU_MEGABYTES);

    const maxConcurrency = config.stack.scoringConcurrency;
    this.score.addEventSource(new SqsEventSource(data.queue, { reportBatchItemFailures: true, maxConcurrency }));
    // One scan can take nearly all of an invocation's time.
    const scans = { reportBatchItemFailures: true, batchSize: 1, maxConcurrency: config.stack.ocrConcurrency };
    this.ocr.addEventSource(new SqsEventSource(data.scanQueue, scans));

    // A new layer version changes a property, so the install step runs again after the scorer was updated.
    const provider = new Provider(this, 'Installer', {
      onEventHandler: this.upkeep,
      logGroup: logGroup(this, 'InstallerLogs'),
    });
    const install = new CustomResource(this, 'Install', {
      serviceToken: provider.serviceToken,
      properties: {
        layers: layers.map((layer) => layer.layerVersionArn),
        scorer: FileSystem.fingerprint(packagePath('dist', 'functions', 'score')),
      },
    });
    install.node.addDependency(this.score);
  }
}
