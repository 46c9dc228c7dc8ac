// The synthesized template, with its references resolved as they would be in a deployment.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { InputError } from '../errors.js';
import { packagePath } from '../package-path.js';
import type { Config } from '../records/config.js';
import { LOCAL_ACCOUNT, LOCAL_REGION, offlineAwsEnvironment } from './aws-environment.js';

interface RawResource {
  Type: string;
  Properties?: Record<string, unknown>;
  Metadata?: Record<string, string>;
}

export interface RawTemplate {
  Resources: Record<string, RawResource>;
}

export interface Resource<Properties> {
  /** What `Ref` gives. */
  ref: string;
  name: string;
  properties: Properties;
  /** The folder that holds a function's or a layer's files. */
  asset?: string;
}

const PSEUDO_PARAMETERS: Record<string, string> = {
  'AWS::Partition': 'aws',
  'AWS::Region': LOCAL_REGION,
  'AWS::AccountId': LOCAL_ACCOUNT,
};

export const localArn = (service: string, resource: string): string =>
  `arn:aws:${service}:${LOCAL_REGION}:${LOCAL_ACCOUNT}:${resource}`;

const ARN_OF: Record<string, (name: string) => string> = {
  'AWS::S3::Bucket': (name) => `arn:aws:s3:::${name}`,
  'AWS::DynamoDB::Table': (name) => localArn('dynamodb', `table/${name}`),
  'AWS::SQS::Queue': (name) => localArn('sqs', name),
  'AWS::Lambda::Function': (name) => localArn('lambda', `function:${name}`),
  'AWS::Lambda::LayerVersion': (name) => localArn('lambda', `layer:${name}:1`),
  'AWS::StepFunctions::StateMachine': (name) => localArn('states', `stateMachine:${name}`),
};

export async function synthesize(config: Config, outdir: string): Promise<RawTemplate> {
  const env = { ...process.env, ...offlineAwsEnvironment() };
  const worker = new Worker(packagePath('dist', 'synth-worker.js'), {
    workerData: { config, outdir },
    env,
    execArgv: [],
  });
  const [template] = await once(worker, 'message').catch((error: NodeJS.ErrnoException) => {
    // npm installs peer dependencies by itself, but Yarn and `--legacy-peer-deps` do not.
    if (error.code === 'ERR_MODULE_NOT_FOUND' && /'(aws-cdk-lib|constructs)'/.test(error.message)) {
      throw new InputError('Local mode needs the CDK library. Add it with: npm install aws-cdk-lib constructs');
    }
    // An error loses its class on the way out of a thread.
    throw error.name === 'InputError' ? new InputError(error.message) : error;
  });
  return template;
}

export class Template {
  readonly #resources: Record<string, RawResource>;
  readonly #endpoint: string;

  constructor({ Resources }: RawTemplate, endpoint: string) {
    this.#resources = Resources;
    this.#endpoint = endpoint;
  }

  find<Properties>(type: string): Resource<Properties>[] {
    return Object.entries(this.#resources)
      .filter(([, resource]) => resource.Type === type)
      .map(([id, { Properties = {}, Metadata }]) => ({
        ref: this.#ref(id),
        name: this.#name(id),
        properties: this.#resolve(Properties) as Properties,
        asset: Metadata?.['aws:asset:path'],
      }));
  }

  #name(id: string): string {
    const { FunctionName, StateMachineName } = this.#resources[id]?.Properties ?? {};
    const given = FunctionName ?? StateMachineName;
    return typeof given === 'string' ? given : id.toLowerCase();
  }

  #arn(id: string): string {
    return ARN_OF[this.#resources[id].Type]?.(this.#name(id)) ?? id;
  }

  #ref(id: string): string {
    const type = this.#resources[id]?.Type;
    if (type === 'AWS::SQS::Queue') return `${this.#endpoint}/${LOCAL_ACCOUNT}/${this.#name(id)}`;
    if (type === 'AWS::Lambda::LayerVersion' || type === 'AWS::StepFunctions::StateMachine') return this.#arn(id);
    return PSEUDO_PARAMETERS[id] ?? this.#name(id);
  }

  #resolve(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((each) => this.#resolve(each));
    if (typeof value !== 'object' || value === null) return value;
    if ('Ref' in value) return this.#ref(value.Ref as string);
    if ('Fn::GetAtt' in value) return this.#arn((value['Fn::GetAtt'] as string[])[0]);
    if ('Fn::Join' in value) {
      const [separator, parts] = this.#resolve(value['Fn::Join']) as [string, string[]];
      return parts.join(separator);
    }
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, this.#resolve(each)]));
  }
}
