import type { Coded } from '../../coded.js';
import { fieldNames } from '../../documents/words/fields.js';
import { outcomes } from '../../documents/words/results.js';
import { catalogue, fill, lookUp } from '../../i18n/catalogue.js';
import { causeInWords } from '../../i18n/causes.js';
import { currentLocale } from '../../i18n/locale.js';
import { roleNames } from './sheets.js';

export const rowWords = catalogue({
  one: ['row {rows}: {fault}', 'fila {rows}: {fault}', 'riga {rows}: {fault}'],
  several: ['rows {rows}: {fault}', 'filas {rows}: {fault}', 'righe {rows}: {fault}'],
});

function lineOf({ code, values = {} }: Coded): string | undefined {
  const role = lookUp({ ...roleNames, ...fieldNames }, String(values.role)) ?? '';
  const outcome = lookUp(outcomes, String(values.outcome)) ?? '';
  const words = causeInWords({ code, values: { ...values, role, outcome } });
  if (!words || !values.rows) return words;
  const rows = String(values.rows);
  return fill(rows.includes(',') ? rowWords.several : rowWords.one, { rows, fault: words });
}

/**
 * The server's explanation, with a line for each code. One that has no codes exists only in English, so only an English
 * page shows it, and only if it was not written for the command line.
 */
export function whyInWords({ why, message = '' }: { why?: Coded[]; message?: string }): string | undefined {
  if (why) return why.flatMap((each) => lineOf(each) ?? []).join('\n');
  return currentLocale() === 'en' && !/--[a-z]/.test(message) ? message : undefined;
}
