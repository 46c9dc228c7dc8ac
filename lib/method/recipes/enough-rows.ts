import { InputError } from '../../errors.js';
import { sum } from '../solvers/numbers.js';

/** Fewer leave the inner folds nothing to calibrate on. */
const MIN_ROWS_PER_CLASS = 10;

/** Says how many more rows training needs, or nothing if there are enough. */
export function rowShortage(deceptive: number, truthful: number): string | undefined {
  const missing = Object.entries({ false: deceptive, true: truthful })
    .filter(([, count]) => count < MIN_ROWS_PER_CLASS)
    .map(([label, count]) => `${MIN_ROWS_PER_CLASS - count} more labelled ${label}`);
  if (missing.length === 0) return undefined;
  return (
    `Training needs at least ${MIN_ROWS_PER_CLASS} false and ${MIN_ROWS_PER_CLASS} true texts, ` +
    `and there are ${deceptive} false and ${truthful} true. Add ${missing.join(' and ')}.`
  );
}

export function requireEnoughRows(labels: Uint8Array): void {
  const shortage = rowShortage(sum(labels), labels.length - sum(labels));
  if (shortage) throw new InputError(shortage);
}
