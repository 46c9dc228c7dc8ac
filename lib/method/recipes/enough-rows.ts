import { InputError } from '../../errors.js';
import { MIN_UNLABELLED } from '../features/archive.js';
import type { PreparedCorpus } from '../features/corpus.js';
import { sum } from '../solvers/numbers.js';

/** Fewer leave the inner folds nothing to calibrate on. */
export const ROWS_TO_TRAIN = 10;
/** With fewer true texts than this, the cut-off for `high`, at 5% of them, would rest on none. */
export const ROWS_TO_TRUST = 25;

export interface RowCounts {
  deceptive: number;
  /** Labelled, and not false. */
  others: number;
  unlabelled: number;
}

export const rowCounts = ({ labels, archiveSize }: PreparedCorpus): RowCounts => ({
  deceptive: sum(labels),
  others: labels.length - sum(labels),
  unlabelled: archiveSize,
});

export const hasRows = ({ deceptive, others, unlabelled }: RowCounts, needed: number): boolean =>
  deceptive >= needed && (others >= needed || unlabelled >= MIN_UNLABELLED);

/** What is needed, what there is and what to add. Only a model of documents learns from unlabelled texts. */
export function describeNeed(counts: RowCounts, needed: number, takesUnlabelled: boolean): string {
  const { deceptive, others, unlabelled } = counts;
  const ifTaken = (words: string): string => (takesUnlabelled ? words : '');
  const missing = [
    deceptive < needed && `${needed - deceptive} more labelled false`,
    !hasRows({ ...counts, deceptive: needed }, needed) &&
      `${needed - others} more labelled true${ifTaken(` or ${MIN_UNLABELLED - unlabelled} more with no label`)}`,
  ].filter(Boolean);
  return (
    `needs at least ${needed} false and ${needed} true texts${ifTaken(`, or ${MIN_UNLABELLED} unlabelled in place of the true`)}. ` +
    `There are ${deceptive} false and ${others} true${ifTaken(`, and ${unlabelled} unlabelled`)}.` +
    (missing.length > 0 ? ` Add ${missing.join(', and ')}.` : '')
  );
}

export function requireEnoughRows(corpus: PreparedCorpus): void {
  const counts = rowCounts(corpus);
  if (hasRows(counts, ROWS_TO_TRAIN)) return;
  throw new InputError(
    `Training ${describeNeed(counts, ROWS_TO_TRAIN, corpus.unit === 'document')} ` +
      `To pass a stack's gate, a model needs ${ROWS_TO_TRUST} where this says ${ROWS_TO_TRAIN}.`,
  );
}
