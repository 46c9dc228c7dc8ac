// Turns a report of format 1 into one of format 2. There, an imported row was a kind of its own, and each label an item.
import { daysOf } from '../../intake/tables/dates.js';
import { candidates, fieldColumn } from '../../intake/tables/headings.js';
import type { Label } from '../../method/features/types.js';
import { stateOf } from '../../records/batches.js';
import { isBareNumber, isCaseNumber } from '../../records/cases.js';
import { batchesOf, summarised, withBatchStates } from '../../records/history.js';
import { type CaseDetails, FIELD_NAMES, MAX_DETAIL_LENGTH, REPORT_FIELDS } from '../../records/report-fields.js';
import type { LabelEntry, ReportEntry } from '../../records/reports.js';
import { type Grounds, NO_SCORE, OUTCOME_OF_LABEL } from '../../records/vocabulary.js';
import { getBatches } from './batches.js';
import { type EntryId, entryKey, withKeys } from './entry-keys.js';
import { addMembers } from './members.js';
import { keyedHash } from './secret.js';
import type { Store } from './store.js';
import { digestOf, getText, type StoredText } from './texts.js';

interface OldReport extends Omit<ReportEntry, 'labels' | 'sources'> {
  labelledAt?: string;
  decidedAt?: string;
  scoreSeen?: boolean;
}

interface OldExample extends EntryId {
  kind: 'example';
  receivedAt: string;
  revision: number;
  /** The row's own id. */
  caseNumber?: string;
  labels: { label: Label | null; grounds?: Grounds; by: string; at: string; importId?: string }[];
}

export type OldEntry = OldReport | OldExample;

/** Stores the entry in format 2, unless another write came first. Every step can be repeated. */
export async function upgradeEntry(store: Store, old: OldEntry): Promise<void> {
  const { table } = store;
  const { pk } = entryKey(old);
  const labelItems = [];
  for await (const item of table.each<LabelEntry>({ partition: pk, from: 'label#', to: 'label#~' }))
    labelItems.push(item);
  const text = await getText(store, old);
  const report =
    old.kind === 'example'
      ? await fromExample(store, old, text)
      : fromReport(
          old,
          labelItems.map(({ record }) => record),
        );
  const digest = text && digestOf(await keyedHash(store), text);
  const upgraded = { ...report, digest, revision: old.revision + 1 };
  if (!(await table.put(withKeys(upgraded), { revision: old.revision }))) return;
  await table.deleteMany(labelItems.map(({ sortKey }) => ({ pk, sk: sortKey })));
}

function fromReport({ labelledAt, decidedAt, scoreSeen, ...report }: OldReport, labels: LabelEntry[]): ReportEntry {
  const { caseNumber = '', row = 0, sourceId } = report;
  // Format 1 took a sheet's running number for a case number, which joined the rows of different months.
  const isRunning = isBareNumber(caseNumber) && Number(caseNumber) <= row;
  const numbers = isRunning ? { caseNumber: undefined, sourceId: sourceId ?? caseNumber } : {};
  return summarised({ ...report, ...numbers, labels, sources: [] });
}

async function fromExample(store: Store, old: OldExample, text: StoredText | undefined): Promise<ReportEntry> {
  const { collection, id, receivedAt, revision } = old;
  const labels = old.labels.map(
    ({ label, importId, ...rest }): LabelEntry => ({
      ...rest,
      outcome: label ? OUTCOME_OF_LABEL[label] : 'pending',
      scoreSeen: false,
      batch: importId,
    }),
  );
  const sources = labels.flatMap(({ batch, at }) => (batch ? { batch, at } : []));
  const report: ReportEntry = {
    kind: 'report',
    ...{ collection, id, receivedAt, revision, labels, sources },
    ...NO_SCORE,
    ...detailsIn(text),
    status: 'imported',
    key: '',
    sourceId: old.caseNumber,
    changedAt: labels.at(-1)?.at ?? receivedAt,
    sampled: false,
    outcome: 'pending',
  };
  const batches = await getBatches(store, collection, batchesOf(report));
  for (const batch of batches.values()) await addMembers(store, batch, id, [id]);
  const key = batches.get(sources[0]?.batch)?.name ?? '';
  return withBatchStates({ ...report, key }, (batch) => stateOf(batch, batches));
}

/** Format 1 kept an imported row's case number, station and date among its other columns. */
function detailsIn({ metadata = {} }: Partial<StoredText> = {}): CaseDetails {
  const details: CaseDetails = {};
  for (const name of FIELD_NAMES) {
    const [column] = candidates(Object.keys(metadata), fieldColumn(name));
    const cell = Object.values(metadata)[column]?.slice(0, MAX_DETAIL_LENGTH);
    const value = cell && REPORT_FIELDS[name].kind === 'date' ? daysOf([cell])[0] : cell;
    if (value && (name !== 'caseNumber' || (isCaseNumber(value) && !isBareNumber(value)))) details[name] = value;
  }
  return details;
}
