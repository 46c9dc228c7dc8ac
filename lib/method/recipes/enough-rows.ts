import { InputError } from '../../errors.js';
import { type Finding, finding, inWords } from '../../i18n/findings/index.js';
import { MIN_UNLABELLED } from '../features/archive.js';
import type { PreparedCorpus } from '../features/corpus.js';
import type { Unit } from '../features/types.js';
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
export function needOf(counts: RowCounts, needed: number, unit: Unit): Finding[] {
  const { deceptive, others, unlabelled } = counts;
  const isOfDocuments = unit === 'document';
  const findings = [
    finding(isOfDocuments ? 'needOrUnlabelled' : 'need', { ...counts, needed, archive: MIN_UNLABELLED }),
  ];
  if (deceptive < needed) findings.push(finding('addFalse', { rows: needed - deceptive }));
  if (hasRows({ ...counts, deceptive: needed }, needed)) return findings;
  const missing = { rows: needed - others, unlabelled: MIN_UNLABELLED - unlabelled };
  return [...findings, finding(isOfDocuments ? 'addTrueOrUnlabelled' : 'addTrue', missing)];
}

export function requireEnoughRows(corpus: PreparedCorpus): void {
  const counts = rowCounts(corpus);
  if (hasRows(counts, ROWS_TO_TRAIN)) return;
  throw new InputError(
    `${inWords(needOf(counts, ROWS_TO_TRAIN, corpus.unit))} ` +
      `To pass a stack's gate, it needs ${ROWS_TO_TRUST} where this says ${ROWS_TO_TRAIN}.`,
  );
}
