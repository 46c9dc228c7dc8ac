import { sha256 } from '../digest.js';
import type { CorpusRow } from '../method/features/types.js';
import { formatOf } from './files/format.js';
import { LIMITS } from './files/limits.js';
import { naming, Refusal, refuseAbove, refuseBadRows } from './files/refusal.js';
import type { CorpusColumns, InputFile, LabelledRow, Sheet } from './files/types.js';
import { cellAt, type Row, type Table } from './tables/grid.js';
import { COLUMNS, findColumn, namedOr, requireColumn } from './tables/headings.js';
import { interpretLabels, labelFault } from './tables/labels.js';
import { readTable } from './tables/table.js';

/** Where each field is in a row; -1 if the corpus does not have it. */
type Layout = Record<'text' | 'label' | 'id' | 'group' | 'previousTurn' | 'turn' | 'utterance', number>;

/** The labelled rows of a table or of a DeCour hearing. If any row is bad, none is returned. */
export async function readCorpusSheet(file: InputFile, columns: CorpusColumns = {}): Promise<Sheet<LabelledRow>> {
  return { rows: await readCorpus(file, columns) };
}

export function readCorpus(file: InputFile, columns: CorpusColumns = {}): Promise<CorpusRow[]> {
  return naming(file.name, async () => {
    refuseAbove(LIMITS.corpusBytes, file.bytes.length, 'bytes');
    if (formatOf(file) === 'xml') return (await import('./hearings/decour.js')).readDecourCorpus(file.bytes);
    return corpusRows(await readTable(file, namedOr(columns.textColumn, COLUMNS.text)), columns);
  });
}

function corpusRows({ headings, rows, faults }: Table, columns: CorpusColumns): CorpusRow[] {
  if (rows.length === 0) {
    refuseBadRows(faults);
    throw new Refusal('no-text', 'The table has no rows.');
  }
  const layout = layoutOf(headings, columns);
  const labels = interpretLabels(
    rows.map((row) => cellAt(row, layout.label) ?? ''),
    headings[layout.label],
    columns.falseLabel,
  );
  const others = [...headings.entries()].filter(
    ([column, heading]) => heading && !Object.values(layout).includes(column),
  );
  const madeId = idMaker();
  const rowOfId = new Map<string, number>();
  const corpus: CorpusRow[] = [];
  for (const row of rows) {
    const text = cellAt(row, layout.text) ?? '';
    const label = labels.get(cellAt(row, layout.label) ?? '');
    const id = cellAt(row, layout.id) ?? madeId(text);
    const found = cellFaults(row, layout);
    if (!label) found.push(labelFault(cellAt(row, layout.label)));
    if (rowOfId.has(id)) found.push(`the id is the same as in row ${rowOfId.get(id)}`);
    else rowOfId.set(id, row.row);
    faults.push(...found.map((fault) => ({ row: row.row, fault })));
    const metadata = Object.fromEntries(others.map(([column, heading]) => [heading, cellAt(row, column) ?? '']));
    if (label) corpus.push({ id, text, label, ...optionalFields(row, layout), metadata });
  }
  refuseBadRows(faults);
  return corpus;
}

function layoutOf(headings: string[], { textColumn, labelColumn, groupColumn }: CorpusColumns): Layout {
  const text = requireColumn(headings, namedOr(textColumn, COLUMNS.text));
  const optional = (name: keyof Layout): number => {
    const column = findColumn(headings, COLUMNS[name]);
    return column === text ? -1 : column;
  };
  return {
    text,
    label: requireColumn(headings, namedOr(labelColumn, COLUMNS.label)),
    group: groupColumn === undefined ? optional('group') : requireColumn(headings, namedOr(groupColumn, COLUMNS.group)),
    id: optional('id'),
    previousTurn: optional('previousTurn'),
    turn: optional('turn'),
    utterance: optional('utterance'),
  };
}

function cellFaults(row: Row, layout: Layout): string[] {
  const length = cellAt(row, layout.text)?.length ?? 0;
  const faults: string[] = [];
  if (length === 0) faults.push('the text is empty');
  if (length > LIMITS.textCharacters)
    faults.push(`the text has more than ${LIMITS.textCharacters.toLocaleString('en')} characters`);
  for (const name of ['turn', 'utterance'] as const) {
    if (!Number.isInteger(Number(cellAt(row, layout[name]) ?? 0))) faults.push(`the ${name} is not a whole number`);
  }
  return faults;
}

function optionalFields(row: Row, layout: Layout): Partial<CorpusRow> {
  const fields: Partial<CorpusRow> = {};
  for (const name of ['group', 'previousTurn'] as const) {
    if (cellAt(row, layout[name])) fields[name] = cellAt(row, layout[name]);
  }
  for (const name of ['turn', 'utterance'] as const) {
    if (cellAt(row, layout[name])) fields[name] = Number(cellAt(row, layout[name]));
  }
  return fields;
}

/** Ids made from the words alone, so that they survive sorting, relabelling and saving in another format. */
function idMaker(): (text: string) => string {
  const copies = new Map<string, number>();
  return (text) => {
    const hash = sha256(text.normalize().replace(/\s+/g, ' ')).slice(0, 16);
    const copy = (copies.get(hash) ?? 0) + 1;
    copies.set(hash, copy);
    return copy === 1 ? hash : `${hash}-${copy}`;
  };
}
