// What training finds, as codes and values. They are stored with a model, and worded in the reader's language.
import type { Coded } from '../../coded.js';
import { catalogue, fill, lookUp } from '../catalogue.js';
import { count, decimal, percent } from '../format.js';
import { currentLocale } from '../locale.js';
import { CORPUS_FINDINGS } from './corpus.js';
import { GATE_FINDINGS } from './gate.js';

export const findingWords = catalogue({ ...CORPUS_FINDINGS, ...GATE_FINDINGS });

export type Finding = Coded<keyof typeof findingWords>;

export const finding = (code: Finding['code'], values?: Finding['values']): Finding => ({
  code,
  ...(values && { values }),
});

/** A value's name says how it is written. */
function written(name: string, value: string | number): string {
  if (typeof value === 'string') return value;
  if (/share$/i.test(name)) return percent(value);
  return /auc$|^(low|high|difference|correlation)$/i.test(name) ? decimal(value) : count(value);
}

export function inWords(findings: Coded[], separator = ' '): string {
  const worded = findings.flatMap(({ code, values = {} }) => {
    const phrase = lookUp(findingWords, code);
    return phrase
      ? fill(phrase, Object.fromEntries(Object.entries(values).map(([name, value]) => [name, written(name, value)])))
      : [];
  });
  return worded.join(separator);
}

/** What was stored in English alone, as by release 0.1.0, is shown only to a reader of English. */
export function storedInWords(english: string | undefined, findings?: Coded[], separator?: string): string | undefined {
  if (findings) return inWords(findings, separator);
  return currentLocale() === 'en' ? english : undefined;
}
