// One stack and one browser for every part. The parts run in order, and each builds on what those before it left.
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { browserPath } from '../support/programs.js';
import { exampleCorpus, runLocal, trainedModel } from '../support/stack.js';
import { launchBrowser, openTab } from './browser.js';
import { accessTests } from './parts/access.js';
import { hearingTests } from './parts/hearing.js';
import { modelTests } from './parts/models.js';
import { oversightTests } from './parts/oversight.js';
import { queueTests } from './parts/queue.js';
import { reportTests } from './parts/report.js';
import { signInTests } from './parts/sign-in.js';

describe.skipIf(!browserPath)('the dashboard in a browser', () => {
  /** `page` is an administrator's tab. */
  const world = { stack: undefined, browser: undefined, page: undefined, faults: [] };

  beforeAll(async () => {
    const seedModel = await trainedModel(exampleCorpus, 'es', '--unit', 'utterance');
    const collections = {
      robos: { language: 'es', promotion: 'manual', sampleRate: 1 },
      vistas: { language: 'es', unit: 'utterance', seedModel },
      papel: { language: 'es', seedModel: 'reference', expectedFalseRate: 0.1 },
    };
    world.stack = await runLocal(collections);
    world.browser = await launchBrowser();
    Object.assign(world, await openTab(world.browser, `${world.stack.url}/#token=${world.stack.token}`));
  });
  afterEach(() => expect(world.faults.splice(0)).toEqual([]));
  afterAll(() => Promise.all([world.browser?.close(), world.stack?.stop()]));

  describe('models', () => modelTests(world));
  describe('the queue', () => queueTests(world));
  describe('a report', () => reportTests(world));
  describe('a hearing', () => hearingTests(world));
  describe('oversight', () => oversightTests(world));
  describe('access', () => accessTests(world));
  describe('signing in with Cognito', () => signInTests(world));
});
