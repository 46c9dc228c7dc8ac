// Synthesizes the stack in a thread of its own, so that the CDK's memory is given back afterwards.
import { parentPort, workerData } from 'node:worker_threads';
import { App } from 'aws-cdk-lib';
import { VeripolStack } from '../stack/index.js';

const { config, outdir } = workerData;
const context = { 'aws:cdk:enable-asset-metadata': true, 'aws:cdk:disable-asset-staging': true };
// Checking the template against CloudFormation's rules matters only to a deploy, and takes most of a synthesis's time.
const app = new App({
  outdir,
  context,
  builtinCloudFormationValidation: false,
  analyticsReporting: false,
  treeMetadata: false,
  stackTraces: false,
});
// Resource names derive from the stack's name, so it is fixed: renaming the stack must not orphan a data folder.
const stack = new VeripolStack(app, { config: { ...config, stack: { ...config.stack, name: 'Local' } } });
parentPort?.postMessage(app.synth().getStackArtifact(stack.artifactId).template);
