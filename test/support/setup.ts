import fc from 'fast-check';
import { offlineAwsEnvironment } from '../../lib/local/aws-environment.js';

fc.configureGlobal({ seed: 2018 });
Object.assign(process.env, offlineAwsEnvironment(), { AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true' });
