import middy from '@middy/core';
import { handle, type LambdaEvent } from 'hono/aws-lambda';
import { createApp } from '../../lib/api/app.js';
import { backend, logFailure, telemetry } from '../../lib/store/services/runtime.js';

const answer = handle(createApp(backend, (error) => logFailure('A request failed', error)));

export const handler = middy<LambdaEvent>()
  .use(telemetry)
  .handler((event) => answer(event));
