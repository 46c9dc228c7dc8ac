import type { ComponentChildren, JSX } from 'preact';

export interface Column<Row> {
  heading: string;
  cell(row: Row): ComponentChildren;
  /** `number` aligns to the right. `wide` takes a whole line where a narrow screen stacks the cells. */
  kind?: 'number' | 'wide';
}

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Needed where rows come and go, so that the one with the focus stays in place. */
  keyOf?(row: Row): string;
}

const MAX_COLUMNS_ON_A_PHONE = 3;

export function Table<Row>({ label, columns, rows, keyOf }: Props<Row>): JSX.Element {
  return (
    <table aria-label={label} class={columns.length > MAX_COLUMNS_ON_A_PHONE ? 'stacks' : undefined}>
      <thead>
        <tr>
          {columns.map(({ heading, kind }) => (
            <th key={heading} scope="col" class={kind}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={keyOf?.(row) ?? at}>
            {columns.map(({ heading, cell, kind }, column) => (
              <td key={column} class={kind} data-heading={heading}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
