// Nothing leaves a report's history. Its outcome, and whether it is withdrawn, follow from that history. No I/O.
import { ConflictError } from '../errors.js';
import { now } from '../time.js';
import type { Batch } from './batches.js';
import type { LabelEntry, Report, ReportEntry, Source } from './reports.js';
import { labelOf, type Outcome } from './vocabulary.js';

/** The history is part of the report's table item, which holds 400 KB. */
export const MAX_HISTORY = 2000;

export const HEARINGS_TRAIN_NOTHING =
  "A hearing's outcome is recorded, but trains no model: it does not say which utterances were false. Label those one by one.";

export const isDecided = ({ outcome }: Pick<LabelEntry, 'outcome'>): boolean => labelOf(outcome) !== undefined;

/**
 * The current label of each utterance, and under the key `undefined` that of the report as a whole. The latest counts,
 * except that a sheet cannot bring back what an earlier sheet said and a person then corrected. An interview corrects
 * nothing: the case's outcome is still to come.
 */
export function currentLabels(history: LabelEntry[]): Map<number | undefined, LabelEntry> {
  const current = new Map<number | undefined, LabelEntry>();
  let lastOfSheet: Outcome | undefined;
  let corrected: Outcome | undefined;
  for (const label of history) {
    const { batch, outcome, utterance, withdrawn } = label;
    if (batch) lastOfSheet = outcome;
    else if (utterance === undefined) corrected = outcome === 'interviewed' ? undefined : lastOfSheet;
    const isOverruled = batch && outcome === corrected && !current.get(utterance)?.batch;
    if (!withdrawn && !isOverruled) current.set(utterance, label);
  }
  return current;
}

/** Undefined if no utterance has a label. */
export function labelledAnswers(history: LabelEntry[]): Report['labelledAnswers'] {
  const labels = [...currentLabels(history).values()].filter(
    (label) => label.utterance !== undefined && isDecided(label),
  );
  const count = (outcome: Outcome): number => labels.filter((label) => label.outcome === outcome).length;
  return labels.length > 0 ? { false: count('false'), true: count('true'), uncertain: count('uncertain') } : undefined;
}

export const standingSources = ({ sources }: Pick<ReportEntry, 'sources'>): Source[] =>
  sources.filter(({ ended }) => !ended);

/** Works out what follows from the history. A report outlives a withdrawn batch if a person has decided on it since. */
export function summarised(report: ReportEntry): ReportEntry {
  const current = currentLabels(report.labels);
  const whole = current.get(undefined);
  const isKept =
    [...current.values()].some(
      ({ batch, outcome, at }) => !batch && outcome !== 'pending' && at >= report.receivedAt,
    ) && report.sources.every(({ ended }) => ended !== 'replaced');
  const isWithdrawn = report.sources.length > 0 && standingSources(report).length === 0 && !isKept;
  return {
    ...report,
    outcome: whole?.outcome ?? 'pending',
    grounds: whole?.grounds,
    takenBy: whole && isDecided(whole) ? undefined : report.takenBy,
    withdrawn: isWithdrawn || undefined,
  };
}

/** Marks what came with a batch that no longer stands, and unmarks what came with one that stands again. */
export function withBatchStates(report: ReportEntry, stateOf: (batch: string) => Batch['state']): ReportEntry {
  const ending = (batch: string): Source['ended'] => {
    const state = stateOf(batch);
    if (state === 'running' || state === 'complete') return undefined;
    return state === 'replaced' ? state : 'withdrawn';
  };
  return summarised({
    ...report,
    sources: report.sources.map((source) => ({ ...source, ended: ending(source.batch) })),
    labels: report.labels.map((label) => ({
      ...label,
      withdrawn: label.batch && ending(label.batch) ? true : undefined,
    })),
  });
}

export const batchesOf = ({ sources, labels }: ReportEntry): string[] => [
  ...new Set([...sources, ...labels].flatMap(({ batch }) => batch ?? [])),
];

export function requireRoom({ id, labels, sources, corrections = [] }: ReportEntry): void {
  if (labels.length + sources.length + corrections.length < MAX_HISTORY) return;
  throw new ConflictError(`The history of report ${id} is full: it has ${MAX_HISTORY} entries.`, [
    { code: 'history-full', values: { limit: MAX_HISTORY } },
  ]);
}

export function withLabel(report: ReportEntry, label: Omit<LabelEntry, 'at'>): ReportEntry {
  requireRoom(report);
  // Clocks differ between computers, and the times in a history must not run backwards.
  const at = [now(), report.labels.at(-1)?.at ?? report.receivedAt].sort()[1];
  return summarised({ ...report, labels: [...report.labels, { ...label, at }] });
}

/**
 * A sheet's label. One that only repeats the sheet that it replaces, or the corpus that brought the report, is no news:
 * it takes that one's place in the history, and so undoes no correction that was made since.
 */
export function withSheetLabel(
  report: ReportEntry,
  label: Omit<LabelEntry, 'at'>,
  { kind, replaces }: Batch,
): ReportEntry {
  const { labels, sources } = report;
  const lastOf = (isOf: (batch?: string) => boolean): number =>
    labels.findLastIndex(({ batch }) => batch && isOf(batch));
  const repeated = [
    lastOf((batch) => batch === replaces),
    lastOf((batch) => kind === 'corpus' && sources.some((source) => source.batch === batch)),
  ].find((index) => labels[index]?.outcome === label.outcome);
  if (repeated === undefined) return withLabel(report, label);
  requireRoom(report);
  return summarised({ ...report, labels: labels.toSpliced(repeated + 1, 0, { ...label, at: labels[repeated].at }) });
}

/**
 * A case's reports, the original first: by the date that they bear, if all bear one, then as they came. One that stands
 * only because a person decided on it comes last.
 */
export function inCaseOrder(reports: ReportEntry[]): ReportEntry[] {
  const versions = reports.filter(({ withdrawn, status }) => !withdrawn && status !== 'rejected');
  const areDated = versions.every(({ reportDate }) => reportDate);
  const place = (report: ReportEntry): string => {
    const [source] = standingSources(report);
    const isOrphan = report.sources.length > 0 && !source;
    const row = String(source?.row ?? report.row ?? 0).padStart(9, '0');
    return `${+isOrphan} ${areDated ? report.reportDate : ''} ${source?.at ?? report.receivedAt} ${row} ${report.id}`;
  };
  return versions.sort((a, b) => (place(a) < place(b) ? -1 : 1));
}

/** The report to train on. There is none if the original was erased alone: a later one may hold the confession. */
export function originalOf(reports: ReportEntry[]): ReportEntry | undefined {
  const [first] = inCaseOrder(reports);
  return first?.followsErased ? undefined : first;
}

/** A case's outcome: the latest word on any of its reports that was ever decided. */
export function caseLabel(reports: ReportEntry[]): LabelEntry | undefined {
  const histories = reports
    .filter(({ status }) => status !== 'rejected')
    .map(({ labels }) => labels.filter(({ utterance }) => utterance === undefined))
    .filter((labels) => labels.some(isDecided));
  return currentLabels(histories.flat().sort((a, b) => a.at.localeCompare(b.at))).get(undefined);
}
