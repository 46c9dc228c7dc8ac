import type { Coded } from '../../coded.js';
import { inWords } from '../../i18n/findings/index.js';
import type { Gate } from '../../records/models.js';

export type Check = Gate['checks'][number];

export const checked = (check: Check['check'], result: Check['result'], ...findings: Coded[]): Check => ({
  check,
  result,
  reason: inWords(findings),
  findings,
});
