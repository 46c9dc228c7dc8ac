import { execSync } from 'node:child_process';
import { awsPython, browserPath } from './programs.js';
import { hasSharedData } from './shared-data.js';

/** The command line, the worker threads and local mode run from `dist`, so it must match the source. */
export default function setup() {
  execSync('npm run --silent build', { stdio: 'inherit' });
  if (!hasSharedData) console.warn('Tests that need the public corpora in ../shared/data are skipped: it is absent.');
  if (!awsPython) console.warn('Tests that need cfn-lint or moto are skipped: VERIPOL_AWS_PYTHON is not set.');
  if (!browserPath) console.warn('Tests that need a browser are skipped: no Chromium was found.');
}
