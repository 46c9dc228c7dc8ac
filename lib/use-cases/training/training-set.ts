// Which labelled texts a run trains on. It reads the table only.
import pMap from 'p-map';
import type { Label } from '../../method/features/types.js';
import { type BatchRecord, stateOf } from '../../records/batches.js';
import { caseKeyOf, comparable, groupByCase, isCaseNumber } from '../../records/cases.js';
import { wasScoredFirst } from '../../records/follow-up.js';
import { batchesOf, caseLabel, currentLabels, isDecided, originalOf, withBatchStates } from '../../records/history.js';
import type { LabelEntry, ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { type Grounds, labelOf } from '../../records/vocabulary.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getBatches } from '../../store/data/batches.js';
import { eachReceived, listCase } from '../../store/data/finding.js';
import type { Store } from '../../store/data/store.js';

/** Where a text is stored, and what its report says about it. */
export type TextSource = Pick<ReportEntry, 'id' | 'sources' | 'station' | 'reportDate'>;

export interface Labelled extends TextSource {
  utterance?: number;
  label: Label;
  source: 'import' | 'outcome';
  grounds?: Grounds;
  /** Since when a run could have trained on it. */
  since: string;
  /** Whether the person who labelled it had seen its score. */
  scoreSeen?: boolean;
  /** When it got the label that it has now. */
  labelledAt: string;
  /** Whether it had a score before it was followed up. */
  followedUp: boolean;
  caseKey?: string;
  /** The batch that gave the label. */
  batch?: Pick<BatchRecord, 'id' | 'name'>;
}

type Batches = Map<string, BatchRecord>;

const MAX_ROWS = 100_000;

export const isUsable = ({ status, reason, withdrawn }: ReportEntry): boolean =>
  status !== 'rejected' && reason !== 'out-of-scope' && !withdrawn;

export async function trainingSet(store: Store, collection: Collection): Promise<Labelled[]> {
  const stored = await candidates(store, collection);
  const batches = await getBatches(store, collection.name, stored.flatMap(batchesOf));
  // The batches' states decide, whatever the reports show so far. An import that has not finished counts for nothing.
  const state = (batch: string): BatchRecord['state'] =>
    stateOf(batch, batches) === 'running' ? 'failed' : stateOf(batch, batches);
  const reports = stored.map((report) => withBatchStates(report, state));
  const isByUtterance = ({ isUtterance }: ReportEntry): boolean => collection.unit === 'utterance' || !!isUtterance;
  const cases = groupByCase(reports.filter((report) => !isByUtterance(report)));
  const decided = cases.flatMap((versions) => fromCase(versions, batches));
  const utterances = reports.filter((report) => isByUtterance(report) && isUsable(report));
  return [...utterances.flatMap((report) => fromHearing(report, batches)), ...decided];
}

/** Every report that has a label, and the other reports with their case numbers. */
async function candidates(store: Store, { name, unit }: Collection): Promise<ReportEntry[]> {
  const reports = new Map<string, ReportEntry>();
  for await (const report of eachReceived(store, name, 'labelled')) reports.set(report.id, report);
  if (unit === 'utterance') return [...reports.values()];
  const numbers = new Set(
    [...reports.values()].flatMap(({ caseNumber }) => (isCaseNumber(caseNumber) ? comparable(caseNumber) : [])),
  );
  for (const report of (await pMap(numbers, (number) => listCase(store, name, number), IN_FLIGHT)).flat())
    reports.set(report.id, report);
  return [...reports.values()];
}

function rowOf(report: ReportEntry, entry: LabelEntry | undefined, since: string, batches: Batches): Labelled[] {
  const label = entry && labelOf(entry.outcome);
  if (!entry || !label) return [];
  const { id, sources, station, reportDate, status } = report;
  const { utterance, grounds, scoreSeen } = entry;
  const batch = batches.get(entry.batch ?? '');
  const source = (batch ? batch.kind === 'corpus' : status === 'imported') ? 'import' : 'outcome';
  return [
    {
      id,
      sources,
      utterance,
      label,
      source,
      grounds,
      since,
      scoreSeen: scoreSeen && status === 'scored' && !report.wasScoredLate,
      labelledAt: entry.at,
      followedUp: status === 'scored' && wasScoredFirst(report),
      station,
      reportDate,
      caseKey: caseKeyOf(report),
      batch: batch && { id: batch.id, name: batch.namesCase ? '' : batch.name },
    },
  ];
}

/** An uploaded hearing is labelled utterance by utterance. An imported one has a report for each. */
function fromHearing(report: ReportEntry, batches: Batches): Labelled[] {
  const labels = [...currentLabels(report.labels).values()];
  return labels
    .filter(({ utterance }) => (utterance === undefined) === (report.status === 'imported'))
    .flatMap((label) =>
      rowOf(report, label, report.labels.find(({ utterance }) => utterance === label.utterance)?.at ?? '', batches),
    );
}

/** One row for each case: its latest outcome with its original text, because a later one may hold the confession. */
function fromCase(versions: ReportEntry[], batches: Batches): Labelled[] {
  const original = originalOf(versions);
  if (!original || !isUsable(original)) return [];
  const times = versions.flatMap(({ labels }) => labels.filter(isDecided).map(({ at }) => at));
  const [since] = times.sort();
  return rowOf(original, caseLabel(versions), since, batches);
}

/** At most `MAX_ROWS`: the newest. In an order that depends only on the rows. */
export function withinLimit(rows: Labelled[]): Labelled[] {
  const rank = ({ labelledAt, id, utterance }: Labelled): string => `${labelledAt}${id}${utterance}`;
  return rows.toSorted((a, b) => (rank(a) < rank(b) ? 1 : -1)).slice(0, MAX_ROWS);
}
