import type { Report } from '../../../records/reports.js';
import { fileNameOfKey } from '../../../store/data/prefixes.js';
import { batchWords } from '../../i18n/batches.js';
import { fill } from '../../i18n/catalogue.js';
import { common } from '../../i18n/common.js';

export { adjustedFrom, reasonOf, remedyOf } from '../../../documents/describe-result.js';

export function reportName({ key, row }: Report): string {
  const file = fileNameOfKey(key) || batchWords.unnamed;
  return row ? fill(common.rowOf, { file, row }) : file;
}
