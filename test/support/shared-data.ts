import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../../lib/package-path.js';

export const sharedPath = (...parts) => packagePath('..', 'shared', 'data', ...parts);

export const hasSharedData = existsSync(sharedPath('corpora'));

export const corpusPath = (name) => sharedPath('corpora', `${name}.jsonl`);

/** The records of a public corpus, as they stand in its file. */
export const corpusRecords = (name) =>
  readFileSync(corpusPath(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
