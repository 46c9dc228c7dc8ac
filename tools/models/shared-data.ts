import { readCorpusPath } from '../../lib/intake/corpus-path.js';
import type { CorpusRow } from '../../lib/method/features/types.js';
import { packagePath } from '../../lib/package-path.js';

/** The public data lies beside the checkout, since it may not be shipped. */
export const dataPath = (...parts: string[]): string => packagePath('..', 'shared', 'data', ...parts);

export const corpusPath = (name: string): string => dataPath('corpora', `${name}.jsonl`);

export const publicCorpus = (name: string): Promise<CorpusRow[]> => readCorpusPath(corpusPath(name));
