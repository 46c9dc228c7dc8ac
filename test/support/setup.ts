import fc from 'fast-check';
import { offlineAwsEnvironment } from '../../lib/local/aws-environment.js';

fc.configureGlobal({ seed: 2018 });
Object.assign(process.env, offlineAwsEnvironment());
