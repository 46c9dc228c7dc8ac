import { describe, expect, it } from 'vitest';
import { readCorpusPath } from '../../lib/intake/corpus-path.js';
import { corpusWarnings } from '../../lib/method/evaluate/warnings.js';
import { prepared } from '../support/invented-corpus.js';
import { corpusPath, hasSharedData } from '../support/shared-data.js';

describe.skipIf(!hasSharedData)('the public corpora', () => {
  it.each([
    ['li-doctor', 'en'],
    ['cross-cultural-es', 'es'],
    ['cross-cultural-en-us', 'en'],
  ])('%s has no phrase that would hold a model back', async (name, language) => {
    const warnings = corpusWarnings(prepared(await readCorpusPath(corpusPath(name)), { language }));
    expect(warnings.filter(({ kind }) => kind === 'phrase')).toEqual([]);
  });
});
