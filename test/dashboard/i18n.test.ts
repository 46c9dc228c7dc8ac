import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { fill } from '../../lib/i18n/catalogue.js';
import { findingWords } from '../../lib/i18n/findings/index.js';
import { percent, probability } from '../../lib/i18n/format.js';
import { LOCALES, setLocale } from '../../lib/i18n/locale.js';
import { limitsOf } from '../../lib/method/model/card.js';
import { translateSentence } from '../../lib/method/report/words/model-sentences.js';
import { packagePath } from '../../lib/package-path.js';

const folders = ['dashboard/i18n', 'i18n/causes', 'documents/words', 'method/report/words'].map((path) =>
  packagePath('lib', path),
);
const modules = await Promise.all(
  folders.flatMap((folder) => readdirSync(folder).map((file) => import(`${folder}/${file}`))),
);
const catalogues = [...modules.flatMap(Object.values).filter((each) => typeof each === 'object'), findingWords];

function phrasesIn(locale) {
  setLocale(locale);
  return catalogues.flatMap(Object.values);
}

afterEach(() => setLocale('en'));

test('every translation has the placeholders of its English phrase', () => {
  const placeholders = (locale) => phrasesIn(locale).map((phrase) => phrase.match(/{\w+}/g)?.sort());
  expect(placeholders('en').filter(Boolean).length).toBeGreaterThan(20);
  expect(placeholders('es')).toEqual(placeholders('en'));
  expect(placeholders('it')).toEqual(placeholders('en'));
});

test('no phrase speaks of lies or liars', () => {
  const accusing = /\b(liars?|lies?|lying|mentir\w*|miente|bugi\w+|menzogn\w+)\b/i;
  expect(LOCALES.flatMap(phrasesIn).filter((phrase) => accusing.test(phrase))).toEqual([]);
});

test("the limits on every card, and the reference model's caveat, are translated", () => {
  const [, notice] = /"notice":\s*"([^"]+)"/.exec(
    readFileSync(packagePath('layers', 'model', 'reference.json'), 'utf8'),
  );
  expect([...limitsOf(true), ...limitsOf(false), notice].filter((sentence) => !translateSentence(sentence))).toEqual(
    [],
  );
});

test("a user's text is put into a phrase as it is", () => {
  expect(fill('{file}, row {row}', { file: '$& {row}', row: 2 })).toBe('$& {row}, row 2');
});

test('no probability or base rate is rounded to a certainty', () => {
  expect([0, 0.004, 0.01, 0.5, 0.99, 0.996, 1].map(probability).join(' ')).toBe('<1% <1% 1% 50% 99% >99% >99%');
  expect(percent(0.0004)).toBe('0.04%');
});
