import type { Label } from '../method/features/types.js';
import { inAnyLanguage } from '../method/languages/register.js';
import { LIMITS } from './files/limits.js';
import { naming, Refusal, refuseAbove, refuseBadRows } from './files/refusal.js';
import type { CorpusColumns, InputFile } from './files/types.js';
import { cellAt } from './tables/grid.js';
import { COLUMNS, type Column, findColumn, namedOr, plainName, requireColumn } from './tables/headings.js';
import { interpretLabels, labelFault } from './tables/labels.js';
import { readTable } from './tables/table.js';

export interface Outcome {
  row: number;
  caseNumber: string;
  label: Label;
  grounds?: string;
}

const GROUNDS = (['confession', 'judgment', 'expert-review', 'evidence'] as const).map(
  (kind) => [kind, new RegExp(String.raw`\b${inAnyLanguage(({ grounds }) => grounds[kind])}`)] as const,
);

const CASE_NUMBER: Column = {
  ...COLUMNS.caseNumber,
  patterns: [...COLUMNS.caseNumber.patterns, ...COLUMNS.id.patterns],
};

/** Reads a sheet of case numbers and what each inquiry found. If any row is bad, none is returned. */
export function readOutcomes(
  file: InputFile,
  columns: Pick<CorpusColumns, 'labelColumn' | 'falseLabel'> = {},
): Promise<Outcome[]> {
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
    const outcomes = new Map<string, Outcome>();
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
    return [...outcomes.values()];
  });
}

function groundsOf(value: string): string {
  return GROUNDS.find(([, pattern]) => pattern.test(plainName(value)))?.[0] ?? 'other';
}
