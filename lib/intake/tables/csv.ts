import { CsvError, type Info, type Options, parse } from 'csv-parse/sync';
import { LIMITS } from '../files/limits.js';
import { Refusal, refuseAbove } from '../files/refusal.js';
import { findHeader, isBlank, type Row, type Table, tableBelow } from './grid.js';
import { ANY_COLUMN, type Column, MissingColumn } from './headings.js';

// NUL never occurs in text, so it stands for a one-column file, in which Excel leaves commas and semicolons unquoted.
const SEPARATORS = ['\0', ',', ';', '\t', '|'];
const HEAD_CHARACTERS = 20_000;
/** Rows of nothing but separators count too. */
const MAX_RECORDS = 2 * LIMITS.rows;

/** Reads CSV or TSV with the separator that gives the widest header. */
export function readCsv(text: string, key: Column): Table {
  const widths = SEPARATORS.map((separator) => headerWidth(text.slice(0, HEAD_CHARACTERS), separator, key));
  const widest = Math.max(...widths);
  if (widest === 0) throw new MissingColumn(key);
  refuseAbove(LIMITS.columns, widest, 'columns');
  const separator = SEPARATORS[widths.indexOf(widest)];
  refuseAbove(LIMITS.cells, occurrences(text, separator), 'cells');
  const { rows, brokenRow } = parseRows(text, separator);
  if (brokenRow) throw new Refusal('damaged', { code: 'open-quote', values: { row: brokenRow } });
  return tableBelow(rows, findHeader(rows, key));
}

function headerWidth(head: string, separator: string, key: Column): number {
  const { rows } = parseRows(head, separator);
  const width = rows[findHeader(rows, key)]?.cells.length ?? 0;
  // With no heading to go by, only rows of one width tell a separator from punctuation.
  const isRagged = 2 * rows.filter(({ cells }) => cells.length === width).length <= rows.length;
  return key === ANY_COLUMN && isRagged ? 0 : width;
}

function occurrences(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}

interface Parsed {
  rows: Row[];
  /** The row at which reading had to stop. */
  brokenRow?: number;
}

/** People type quotation marks without doubling them. That is harmless, unless one swallows the rows below it. */
function parseRows(text: string, separator: string): Parsed {
  const strict = parseWith(text, separator, { relax_quotes: false });
  if (!strict.brokenRow) return strict;
  const relaxed = parseWith(text, separator, { relax_quotes: true });
  const swallowing = relaxed.rows.find(({ cells }) =>
    cells.some((cell) => cell.startsWith('"') && /[\r\n]/.test(cell)),
  );
  return { rows: relaxed.rows, brokenRow: swallowing?.row ?? relaxed.brokenRow };
}

function parseWith(text: string, delimiter: string, options: Options): Parsed {
  const rows: Row[] = [];

  const keep = (cells: string[], { records, empty_lines }: Info): null => {
    refuseAbove(MAX_RECORDS, records, 'lines');
    if (!isBlank(cells)) rows.push({ row: records + empty_lines, cells });
    return null;
  };
  try {
    parse(text, {
      ...options,
      delimiter,
      record_delimiter: ['\r\n', '\n', '\r'],
      ltrim: true,
      relax_column_count: true,
      skip_empty_lines: true,
      max_record_size: 2 * LIMITS.textCharacters,
      on_record: keep,
    });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const brokenRow = Number(error.records) + Number(error.empty_lines) + 1;
    if (error.code !== 'CSV_MAX_RECORD_SIZE') return { rows, brokenRow };
    throw new Refusal('too-large', { code: 'long-row', values: { row: brokenRow } });
  }
}
