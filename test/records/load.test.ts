import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { loadConfig } from '../../lib/intake/config-file.js';
import { scratchFile } from '../support/stack.js';

const withRobos = (robos) => JSON.stringify({ collections: { robos } });

test('only the language is needed, and no rate is assumed', () => {
  const { collections } = loadConfig(scratchFile('c.json', withRobos({ language: 'es' })));
  expect(collections.robos).toEqual({
    language: 'es',
    unit: 'document',
    recipes: ['ngram'],
    promotion: 'automatic',
    sampleRate: 0.02,
  });
});

test('a file that Notepad saved as UTF-16 reads the same, and its paths count from its folder', () => {
  const text = withRobos({ language: 'es', maskTerms: ['Peña'], seedModel: 'seed' });
  const file = scratchFile('c.json', Buffer.from(`\uFEFF${text}`, 'utf16le'));
  expect(loadConfig(file).collections.robos).toMatchObject({
    maskTerms: ['Peña'],
    seedModel: join(dirname(file), 'seed'),
  });
});

test.each([
  [withRobos({ language: 'fr' }), /collections\.robos\.language/],
  [withRobos({ language: 'es', expectedFalseRate: 10 }), /expectedFalseRate/],
  [withRobos({ language: 'es', retention: 3 }), /Unrecognized key: "retention"/],
  ['{"collections": {"Robos 2": {"language": "es"}}}', /lower-case letters/],
  ['{"collections": {}}', /at least one/],
  ['{"collections": ', /is not valid JSON/],
])('%s is refused with its cause', (text, cause) => {
  expect(() => loadConfig(scratchFile('c.json', text))).toThrow(cause);
});
