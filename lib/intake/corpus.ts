import { sha256 } from '../digest.js';
import type { Cause } from '../i18n/causes.js';
import { caseKeyOf } from '../records/cases.js';
import { conflictingLabels, isHearing } from './corpus-cases.js';
import { formatOf } from './files/format.js';
import { LIMITS } from './files/limits.js';
import { naming, Refusal, refuseAbove, refuseBadRows } from './files/refusal.js';
import type { CorpusReading, InputFile, LabelledRow, Sheet } from './files/types.js';
import { detailsOfRows } from './tables/detail-columns.js';
import { cellAt, type Row } from './tables/grid.js';
import { groundsOf } from './tables/grounds.js';
import { interpretLabels, labelFault } from './tables/labels.js';
import type { Layout } from './tables/layout.js';
import { columnOf, type OpenSheet, openSheet, readingOf, refuseDoubts } from './tables/sheet.js';

/** The labelled rows of a table or of a DeCour hearing. If any row is bad, none is returned. */
export function readCorpusSheet(file: InputFile, options: CorpusReading = {}): Promise<Sheet<LabelledRow>> {
  return naming(file.name, async () => {
    refuseAbove(LIMITS.corpusBytes, file.bytes.length, 'bytes');
    if (formatOf(file) !== 'xml') return labelledRows(await openSheet(file, 'corpus', options), options);
    return { rows: await (await import('./hearings/decour.js')).readDecourCorpus(file.bytes) };
  });
}

function labelledRows(sheet: OpenSheet, options: CorpusReading): Sheet<LabelledRow> {
  const { headings, rows, faults, layout } = sheet;
  if (rows.length === 0) {
    refuseBadRows(faults);
    throw new Refusal('no-text', { code: 'no-rows' });
  }
  refuseDoubts(sheet, ['text', 'label']);
  const values = columnOf(sheet, 'label');
  const labels = interpretLabels(values, headings[layout.label], options.falseLabel);
  // The other details stay, so that an evaluation can be broken down by them.
  const { station, offence, reportDate, grounds, ...read } = layout;
  const others = [...headings.entries()].filter(
    ([column, heading]) => heading && !Object.values(read).includes(column),
  );
  const details = detailsOfRows(sheet, options.language);
  const madeId = idMaker();
  const rowOfId = new Map<string, number>();
  const corpus: LabelledRow[] = [];
  for (const [at, row] of rows.entries()) {
    const text = cellAt(row, layout.text) ?? '';
    const label = labels.get(values[at]);
    const id = cellAt(row, layout.id) ?? madeId(text);
    const earlier = rowOfId.get(id);
    faults.push(...cellFaults(row, layout).map((fault) => ({ row: row.row, fault })));
    if (!label) faults.push(labelFault(row.row, values[at]));
    if (earlier === undefined) rowOfId.set(id, row.row);
    else faults.push({ row: row.row, fault: { code: 'repeated-id', values: { row: earlier } } });
    const metadata = Object.fromEntries(others.map(([column, heading]) => [heading, cellAt(row, column) ?? '']));
    if (label)
      corpus.push({ id, text, label, ...optionalFields(row, layout), metadata, row: row.row, details: details[at] });
  }
  if (isHearing(corpus, options.unit)) for (const row of corpus) groupByHearing(row);
  else for (const fault of conflictingLabels(corpus)) faults.push(fault);
  refuseBadRows(faults);
  return { rows: corpus, reading: readingOf(sheet, labels) };
}

/** A hearing is a case, so its number keeps its utterances together where no group does. */
function groupByHearing(row: LabelledRow): void {
  const key = caseKeyOf(row.details ?? {});
  if (key) row.group ??= key.trim();
}

function cellFaults(row: Row, layout: Layout): Cause[] {
  const length = cellAt(row, layout.text)?.length ?? 0;
  const faults: Cause[] = [];
  if (length === 0) faults.push({ code: 'empty-text' });
  if (length > LIMITS.textCharacters) faults.push({ code: 'long-text', values: { limit: LIMITS.textCharacters } });
  for (const name of ['turn', 'utterance'] as const) {
    if (!Number.isInteger(Number(cellAt(row, layout[name]) ?? 0))) faults.push({ code: `bad-${name}` });
  }
  return faults;
}

function optionalFields(row: Row, layout: Layout): Partial<LabelledRow> {
  const grounds = cellAt(row, layout.grounds);
  const fields: Partial<LabelledRow> = grounds ? { grounds: groundsOf(grounds) } : {};
  for (const name of ['group', 'previousTurn'] as const) {
    if (cellAt(row, layout[name])) fields[name] = cellAt(row, layout[name]);
  }
  for (const name of ['turn', 'utterance'] as const) {
    if (cellAt(row, layout[name])) fields[name] = Number(cellAt(row, layout[name]));
  }
  return fields;
}

/** An id made from the words alone, so that it survives sorting, relabelling and saving in another format. */
export const textId = (text: string): string => sha256(text.normalize().replace(/\s+/g, ' ')).slice(0, 16);

function idMaker(): (text: string) => string {
  const copies = new Map<string, number>();
  return (text) => {
    const hash = textId(text);
    const copy = (copies.get(hash) ?? 0) + 1;
    copies.set(hash, copy);
    return copy === 1 ? hash : `${hash}-${copy}`;
  };
}
