// Which texts a run trains on, and with which labels. It reads the table only.
import pMap from 'p-map';
import type { Label } from '../../method/features/types.js';
import type { Import } from '../../records/models.js';
import type { ExampleEntry, ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { type Grounds, labelOf } from '../../records/vocabulary.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { listLabels } from '../../store/data/entries.js';
import { completeImports } from '../../store/data/imports.js';
import { eachReceived, listReports } from '../../store/data/listing.js';
import { everyItem } from '../../store/data/paging.js';
import type { Store } from '../../store/data/store.js';
import { DAY_MS, daysBefore } from '../../time.js';
import { effectiveLabels } from '../batches/examples.js';
import { caseReports, isSameCase } from '../review/cases.js';
import { currentLabels } from '../review/label.js';

export interface Labelled {
  /** The id of the entry that holds the text. */
  id: string;
  utterance?: number;
  label: Label;
  source: 'import' | 'outcome' | 'presumed';
  grounds?: Grounds;
  /** Since when a run could have trained on it. */
  since: string;
  /** Whether the person who labelled it had seen its score. */
  scoreSeen?: boolean;
  station?: string;
  /** Changes if an import changes the row's columns. */
  digest?: string;
  importName?: string;
}

const MAX_ROWS = 100_000;

export async function trainingSet(store: Store, collection: Collection): Promise<Labelled[]> {
  const imports = await completeImports(store, collection.name);
  const examples: Labelled[] = [];
  const reports: ReportEntry[] = [];
  for await (const entry of eachReceived<ReportEntry | ExampleEntry>(store, collection.name, 'labelled')) {
    if (entry.kind === 'example') examples.push(...fromExample(entry, imports));
    else if (entry.status !== 'rejected' && entry.reason !== 'out-of-scope') reports.push(entry);
  }
  if (collection.unit === 'utterance') {
    return [...examples, ...(await pMap(reports, (report) => fromHearing(store, report), IN_FLIGHT)).flat()];
  }
  return [...examples, ...(await fromOutcomes(store, collection, reports)), ...(await presumedTrue(store, collection))];
}

function fromExample(example: ExampleEntry, imports: Map<string, Import>): Labelled[] {
  const labels = effectiveLabels(example, imports);
  const { label, grounds } = labels.at(-1) ?? {};
  const importName = imports.get(labels[0]?.importId ?? '')?.name;
  const { id, digest } = example;
  return label ? [{ id, label, grounds, source: 'import', since: labels[0].at, digest, importName }] : [];
}

async function fromHearing(store: Store, hearing: ReportEntry): Promise<Labelled[]> {
  const history = await listLabels(store, hearing);
  return [...currentLabels(history).values()].flatMap(({ utterance, outcome, grounds, scoreSeen }) => {
    const label = labelOf(outcome);
    const since = history.find((each) => each.utterance === utterance)?.at ?? '';
    const row = { id: hearing.id, utterance, grounds, scoreSeen, since, source: 'outcome' as const };
    return label && utterance !== undefined ? { ...row, label } : [];
  });
}

async function versionsOf(store: Store, report: ReportEntry): Promise<ReportEntry[]> {
  const all = report.caseNumber ? await caseReports(store, report.collection, report.caseNumber) : [];
  const versions = all.filter((other) => isSameCase(report, other));
  return versions.length > 0 ? versions : [report];
}

/** One row for each case: its latest outcome with its first text, because a later one may hold the confession. */
async function fromOutcomes(store: Store, collection: Collection, reports: ReportEntry[]): Promise<Labelled[]> {
  const oldestFirst = reports.toSorted((a, b) => (a.decidedAt ?? '').localeCompare(b.decidedAt ?? ''));
  const rows = await pMap(
    oldestFirst,
    async (report): Promise<Labelled> => {
      const [first] = await versionsOf(store, report);
      const { outcome, grounds, scoreSeen, labelledAt = '' } = report;
      const [since] = [labelledAt, presumedSince(collection, first) ?? labelledAt].sort();
      const label = labelOf(outcome) ?? 'uncertain';
      return { id: first.id, label, grounds, scoreSeen, since, station: first.station, source: 'outcome' };
    },
    IN_FLIGHT,
  );
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

function presumedSince({ presumeTrueAfterDays: days }: Collection, { receivedAt }: ReportEntry): string | undefined {
  return days === undefined ? undefined : new Date(Date.parse(receivedAt) + days * DAY_MS).toISOString();
}

/** Old reports that nobody followed up, in any version of their case. */
async function presumedTrue(store: Store, collection: Collection): Promise<Labelled[]> {
  if (collection.presumeTrueAfterDays === undefined) return [];
  const filter = { outcome: 'pending', sort: 'date', to: daysBefore(collection.presumeTrueAfterDays) } as const;
  const old: ReportEntry[] = [];
  for await (const report of everyItem((cursor) =>
    listReports(store, collection.name, filter, { limit: 1000, cursor }),
  )) {
    if (report.status === 'scored' || report.status === 'awaiting-model') old.push(report);
    if (old.length === MAX_ROWS) break;
  }
  const presume = async (report: ReportEntry): Promise<Labelled[]> => {
    const versions = await versionsOf(store, report);
    if (versions[0].id !== report.id || versions.some(({ outcome }) => outcome !== 'pending')) return [];
    const since = presumedSince(collection, report) as string;
    return [{ id: report.id, label: 'truthful', source: 'presumed', since, station: report.station }];
  };
  return (await pMap(old, presume, IN_FLIGHT)).flat();
}

/** At most `MAX_ROWS`: real labels before presumed ones, then the newest. In an order that depends only on the rows. */
export function withinLimit(rows: Labelled[]): Labelled[] {
  const rank = ({ source, since, id, utterance }: Labelled): string =>
    `${+(source !== 'presumed')}${since}${id}${utterance}`;
  return rows.toSorted((a, b) => (rank(a) < rank(b) ? 1 : -1)).slice(0, MAX_ROWS);
}
