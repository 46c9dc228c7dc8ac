import { App, Validations } from 'aws-cdk-lib';
import { AwsSolutionsChecks } from 'cdk-nag';
import { loadConfig, VeripolStack } from '../lib/stack/index.js';

const app = new App();
new VeripolStack(app, { config: loadConfig(app.node.tryGetContext('config') ?? 'veripol.config.json') });
Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
