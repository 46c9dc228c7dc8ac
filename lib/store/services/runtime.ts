// What every function sets up once, when its environment starts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Logger } from '@aws-lambda-powertools/logger';
import { Metrics } from '@aws-lambda-powertools/metrics';
import type { MiddlewareObj } from '@middy/core';
import { openStore } from '../data/store.js';
import type { Backend, Resources } from './backend.js';
import { LAYER_PATH } from './layer-paths.js';
import { METRIC_NAMESPACE, type MetricName } from './metric-names.js';

const resources: Resources = JSON.parse(process.env.VERIPOL_RESOURCES ?? '{}');
const layers = process.env.VERIPOL_LAYERS ?? '/opt';
const access = {};

export const backend: Backend = {
  resources,
  access,
  layers,
  store: openStore(resources, access),
  settings: JSON.parse(readFileSync(join(layers, LAYER_PATH.settings), 'utf8')),
};

export const logger = new Logger({ serviceName: resources.deployment });
const metrics = new Metrics({ namespace: METRIC_NAMESPACE, serviceName: resources.deployment });

export function count(name: MetricName, value = 1): void {
  metrics.addMetric(name, 'Count', value);
}

/** Logs an error's kind and place but not its message, which may quote a file name or a text. */
export function logFailure(what: string, error: unknown, context: Record<string, string> = {}): void {
  const { name, message = '', stack = '' } = (error ?? {}) as Error;
  const frames = stack.slice(stack.indexOf(message) + message.length).match(/^ +at .*$/gm);
  logger.error(what, { ...context, errorName: name, frames: frames?.map((frame) => frame.trim()) });
}

function flushMetrics(): void {
  if (metrics.hasStoredMetrics()) metrics.publishStoredMetrics();
}

export const telemetry: MiddlewareObj = {
  before: ({ context }) => logger.addContext(context),
  after: flushMetrics,
  onError: (request) => {
    flushMetrics();
    if (request.response !== undefined || !request.error) return;
    logFailure('The invocation failed', request.error);
    // Drops the message, which Lambda would log and Step Functions would store. Retries match on the name.
    request.error = Object.assign(new Error(request.error.name), { name: request.error.name });
  },
};
