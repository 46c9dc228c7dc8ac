// The rows of a corpus that are versions of one case.
import type { CorpusRow, Statement, Unit } from '../method/features/types.js';
import { groupByCase } from '../records/cases.js';
import type { RowFault } from './files/refusal.js';
import type { LabelledRow } from './files/types.js';

/** Whether the rows are utterances. Unless the unit is given, they are if they have turns. */
export const isHearing = (rows: Statement[], unit?: Unit): boolean =>
  unit
    ? unit === 'utterance'
    : rows.some((row) => row.turn !== undefined || row.utterance !== undefined || row.previousTurn);

type OfCase = Pick<LabelledRow, 'details'>;

const casesOf = <Row extends OfCase>(rows: Row[]): Row[][] =>
  groupByCase(rows.map((row) => ({ ...row.details, row }))).map((versions) => versions.map(({ row }) => row));

const ADVICE = 'if that column holds no case numbers, ignore it in the preview or with --column case-number=';

/** A case has one outcome. */
export function conflictingLabels(rows: LabelledRow[]): RowFault[] {
  return casesOf(rows).flatMap(([first, ...others]) =>
    others
      .filter(({ label }) => label !== first.label)
      .map(
        ({ row = 0 }): RowFault => ({
          row,
          fault: { code: 'other-label', values: { row: first.row ?? 0 } },
          message: `row ${first.row} gives this case another label (${ADVICE})`,
        }),
      ),
  );
}

const dayOf = ({ details }: OfCase): string => details?.reportDate?.match(/^\d{4}-\d\d-\d\d$/)?.[0] ?? '';

/** The earliest if all have a date, and otherwise the first. */
const originalOf = <Row extends OfCase>(versions: Row[]): Row =>
  versions.every(dayOf) ? versions.reduce((best, row) => (dayOf(row) < dayOf(best) ? row : best)) : versions[0];

/** One row for each case, because a later version may hold the confession. */
export const originalsAmong = <Row extends OfCase>(rows: Row[]): Row[] => casesOf(rows).map(originalOf);

/** Utterances are all kept. */
export function originalRows(rows: LabelledRow[], unit?: Unit): CorpusRow[] {
  const kept = isHearing(rows, unit) ? rows : originalsAmong(rows);
  return kept.map(({ row, details, grounds, ...plain }) => ({
    ...plain,
    ...(details?.reportDate && { date: details.reportDate }),
  }));
}
