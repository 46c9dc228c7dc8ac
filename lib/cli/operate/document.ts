import { InputError } from '../../errors.js';
import type { Locale } from '../../i18n/locale.js';
import { requireWritable } from '../../use-cases/research/output-file.js';

export interface DocumentOptions {
  out?: string;
  language?: Locale;
}

export async function requireDocumentPath(out?: string): Promise<void> {
  if (out !== undefined && !/\.html?$/i.test(out))
    throw new InputError(`--out must end in .html, not ${out}. For a PDF, print that page from a browser.`);
  await requireWritable([out]);
}
