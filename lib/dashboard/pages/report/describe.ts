import { batchWords } from '../../../documents/words/batches.js';
import { fill } from '../../../i18n/catalogue.js';
import type { Report } from '../../../records/reports.js';
import { fileNameOfKey } from '../../../store/data/prefixes.js';
import { common } from '../../i18n/common.js';

export function reportName({ key, row }: Report): string {
  const file = fileNameOfKey(key) || batchWords.unnamed;
  return row ? fill(common.rowOf, { file, row }) : file;
}
