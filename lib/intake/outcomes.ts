import type { Label } from '../method/features/types.js';
import { inAnyLanguage } from '../method/languages/register.js';
import type { SheetOptions } from '../records/sheets.js';
import type { Grounds } from '../records/vocabulary.js';
import { LIMITS } from './files/limits.js';
import { naming, Refusal, refuseAbove, refuseBadRows } from './files/refusal.js';
import type { InputFile, Sheet } from './files/types.js';
import { cellAt } from './tables/grid.js';
import { COLUMNS, type Column, findColumn, namedOr, plainName, requireColumn } from './tables/headings.js';
import { interpretLabels, labelFault } from './tables/labels.js';
import { readTable } from './tables/table.js';

export interface OutcomeRow {
  row: number;
  /** A row names a case, or a report by its id. */
  caseNumber?: string;
  station?: string;
  reportId?: string;
  label: Label;
  grounds?: Grounds;
}

const GROUNDS = (['confession', 'judgment', 'expert-review', 'evidence'] as const).map(
  (kind) => [kind, new RegExp(String.raw`\b${inAnyLanguage(({ grounds }) => grounds[kind])}`)] as const,
);

const CASE_NUMBER: Column = {
  ...COLUMNS.caseNumber,
  patterns: [...COLUMNS.caseNumber.patterns, ...COLUMNS.id.patterns],
};

/** Reads a sheet of case numbers and what each inquiry found. If any row is bad, none is returned. */
export function readOutcomes(file: InputFile, columns: SheetOptions = {}): Promise<Sheet<OutcomeRow>> {
  return naming(file.name, async () => {
    refuseAbove(LIMITS.fileBytes, file.bytes.length, 'bytes');
    const { headings, rows, faults } = await readTable(file, CASE_NUMBER);
    const caseColumn = requireColumn(headings, CASE_NUMBER);
    const labelColumn = requireColumn(headings, namedOr(columns.labelColumn, COLUMNS.label));
    const groundsColumn = findColumn(headings, COLUMNS.grounds);
    const labels = interpretLabels(
      rows.map((row) => cellAt(row, labelColumn) ?? ''),
      headings[labelColumn],
      columns.falseLabel,
    );
    const outcomes = new Map<string, OutcomeRow>();
    for (const line of rows) {
      const { row } = line;
      const [caseNumber, value, grounds] = [caseColumn, labelColumn, groundsColumn].map((column) =>
        cellAt(line, column),
      );
      const label = labels.get(value ?? '');
      const earlier = outcomes.get(caseNumber ?? '');
      if (!caseNumber) faults.push({ row, fault: 'the case number is empty' });
      else if (!label) faults.push({ row, fault: labelFault(value) });
      else if (!earlier)
        outcomes.set(caseNumber, { row, caseNumber, label, ...(grounds && { grounds: groundsOf(grounds) }) });
      else if (earlier.label !== label)
        faults.push({ row, fault: `row ${earlier.row} gives this case another outcome` });
    }
    refuseBadRows(faults);
    if (outcomes.size === 0) throw new Refusal('no-text', 'The table has no rows.');
    return { rows: [...outcomes.values()] };
  });
}

function groundsOf(value: string): Grounds {
  return GROUNDS.find(([, pattern]) => pattern.test(plainName(value)))?.[0] ?? 'other';
}
