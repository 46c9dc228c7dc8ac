import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { packagePath } from '../../lib/package-path.js';
import { scratchFolder } from '../support/cli.js';
import { spawnStack } from '../support/stack.js';

const run = async (cwd, program, ...args) => (await promisify(execFile)(program, args, { cwd })).stdout;

const LIBRARY_USER = `
import { createRequire } from 'node:module';
import { analyze, evaluate, readCorpus, score, train, type Score } from 'veripol';
const rows = await readCorpus('node_modules/veripol/examples/robos.csv');
const result: Score = score(await train(rows, { language: 'es' }), rows[0].text);
const { auc } = await evaluate(rows, { language: 'es' });
const loaded = Object.keys(createRequire(import.meta.url).cache).filter((file) => /aws-cdk|dynalite|libsql/.test(file));
console.log(JSON.stringify({ status: result.status, isGood: auc > 0.8, lemma: analyze('Robaron', 'es')[0].lemma, loaded }));
`;
const CONSTRUCT_USER = `
import { App, Stack } from 'aws-cdk-lib';
import { Veripol } from 'veripol/cdk';
export const { bucket } = new Veripol(new Stack(new App()), 'Own', { config: { collections: { a: { language: 'it' } } } });
`;

async function packedFile() {
  const clone = scratchFolder();
  await run(clone, 'git', 'clone', packagePath(), '.');
  await run(clone, 'npm', 'ci');
  await run(clone, 'npm', 'pack');
  return join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz')),
  );
}

// These install the last commit, with its dependencies from the registry.
describe.skipIf(!process.env.VERIPOL_TEST_INSTALL).each([
  ['npm pack', packedFile],
  ['a git URL', async () => `git+${pathToFileURL(packagePath())}`],
])('installed in an empty folder from %s', (_source, source) => {
  const folder = scratchFolder();
  let installed;
  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{"private": true}');
    await run(folder, 'npm', 'install', await source());
    installed = readdirSync(join(folder, 'node_modules'));
  }, 900_000);

  test("the CDK's library comes as a peer, and its command line does not come", () => {
    expect(installed).toEqual(expect.arrayContaining(['aws-cdk-lib', 'constructs']));
    expect(installed).not.toContain('aws-cdk');
    expect(existsSync(join(folder, 'node_modules', 'veripol', 'node_modules', 'aws-cdk-lib'))).toBe(false);
  });

  test('without the peers, local mode says what to install', async () => {
    const bare = scratchFolder();
    cpSync(join(folder, 'node_modules'), join(bare, 'node_modules'), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (path) => !/aws-cdk/.test(path),
    });
    await expect(run(bare, 'node', 'node_modules/.bin/veripol', 'local', '--demo', '--port', '0')).rejects.toThrow(
      'npm install aws-cdk-lib constructs',
    );
  });

  test('the demo runs the main job', async () => {
    const data = join(folder, 'data');
    const stack = await spawnStack(
      [join(folder, 'node_modules/.bin/veripol'), 'local', '--demo', '--port', '0', '--data', data, '--json'],
      data,
    );
    const [reports, page] = await Promise.all([stack.reports('robos'), fetch(stack.url)]).finally(stack.stop);
    expect(reports.filter(({ status }) => status === 'scored')).toHaveLength(6);
    expect(page.status).toBe(200);
  });

  test('init writes a CDK app that synthesizes', async () => {
    await run(folder, 'npx', 'veripol', 'init');
    await run(folder, 'npm', 'install', '--save-dev', 'aws-cdk');
    await run(folder, 'npx', 'cdk', 'synth', '--no-notices', '--no-lookups', '--quiet');
    expect(existsSync(join(folder, 'cdk.out', 'Veripol.template.json'))).toBe(true);
  });

  test('the library and the construct are typed, and the library loads neither the CDK nor an emulator', async () => {
    writeFileSync(join(folder, 'library.mts'), LIBRARY_USER);
    writeFileSync(join(folder, 'construct.mts'), CONSTRUCT_USER);
    const flags = [
      '--strict',
      '--module',
      'nodenext',
      '--target',
      'es2023',
      '--types',
      'node',
      '--typeRoots',
      packagePath('node_modules', '@types'),
    ];
    await run(folder, packagePath('node_modules', '.bin', 'tsc'), ...flags, 'library.mts', 'construct.mts');
    expect(JSON.parse(await run(folder, 'node', 'library.mjs'))).toEqual({
      status: 'scored',
      isGood: true,
      lemma: 'robar',
      loaded: [],
    });
  });
});
