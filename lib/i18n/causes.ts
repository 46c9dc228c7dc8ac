// Why something was refused, as a code that the server sends and that is worded in its reader's language.
import type { Coded } from '../coded.js';
import { fill, lookUp } from './catalogue.js';
import { fileCauses } from './causes/files.js';
import { measures } from './causes/measures.js';
import { requestCauses } from './causes/requests.js';
import { rowCauses } from './causes/rows.js';
import { sheetCauses } from './causes/sheets.js';
import { inLocale, regionalLocale } from './locale.js';

const CATALOGUES = [fileCauses, sheetCauses, rowCauses, requestCauses] as const;

type KeysOf<Words> = Words extends unknown ? keyof Words & string : never;

/** It may be stored, so its values quote nothing from a file. */
export type Cause = Coded<KeysOf<(typeof CATALOGUES)[number]>>;

/** In the current locale. A code that this release does not know gives undefined. */
export function causeInWords({ code, values = {} }: Coded): string | undefined {
  const phrase = CATALOGUES.map((words) => lookUp(words, code)).find(Boolean);
  const limit = values.limit?.toLocaleString(regionalLocale());
  return phrase && fill(phrase, { ...values, limit, what: lookUp(measures, String(values.what)) ?? '' });
}

export const inEnglish = (cause: Cause): string => inLocale('en', () => causeInWords(cause) ?? cause.code);

/** The pair of fields in which the API gives a cause. */
export const explained = (cause: Cause): { message: string; why: Cause[] } => ({
  message: inEnglish(cause),
  why: [cause],
});
