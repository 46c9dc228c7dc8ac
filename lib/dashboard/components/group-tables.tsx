import type { JSX } from 'preact';
import type { ColumnErrors } from '../../method/evaluate/subgroups.js';
import { groupTable, type TextTable } from '../../method/report/fairness-tables.js';
import { type Column, Table } from './table.js';

export function TextGrid({ headings, rows }: TextTable): JSX.Element {
  const columns = headings.map(
    (heading, at): Column<string[]> => ({
      heading,
      cell: (cells) => <bdi>{cells[at]}</bdi>,
      kind: at === 0 ? 'wide' : 'number',
    }),
  );
  return <Table label={headings[0]} columns={columns} rows={rows} />;
}

export function GroupTables({ columns }: { columns: ColumnErrors[] }): JSX.Element {
  return (
    <>
      {columns.map((column) => (
        <TextGrid key={column.column} {...groupTable(column)} />
      ))}
    </>
  );
}
