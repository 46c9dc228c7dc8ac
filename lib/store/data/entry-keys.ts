import { opaqueId } from '../../digest.js';
import type { Entry, Report, ReportEntry } from '../../records/reports.js';
import type { Outcome } from '../../records/vocabulary.js';
import { everyShard, shardOf } from '../clients/indexes.js';
import type { Key } from '../clients/table.js';

export const LANES = ['high', 'medium', 'sample', 'low', 'abstained', 'rejected', 'awaiting-model'] as const;
export type Lane = (typeof LANES)[number];

export interface EntryId {
  collection: string;
  id: string;
}

export function entryKey({ collection, id }: EntryId, sk = 'report'): Key {
  return { pk: `report#${collection}#${id}`, sk };
}

export function laneOf({ status, priority, sampled }: Report): Lane {
  if (status !== 'scored') return status;
  if (priority === 'high' || priority === 'medium') return priority;
  return sampled ? 'sample' : 'low';
}

/** Only pending reports are written in bulk, so only their partitions are sharded. */
export function lanePartitions(collection: string, lane: Lane, outcome: Outcome): string[] {
  const prefix = `${collection}#${lane}#${outcome}`;
  return outcome === 'pending' ? everyShard(prefix) : [prefix];
}

/** Normalises a typed name or number for comparison, ignoring case, accents and spacing. */
export function comparable(typed: string): string {
  return typed
    .normalize('NFKD')
    .replace(/[\p{M}\s]/gu, '')
    .toLowerCase();
}

export function typedPartition(collection: string, typed: string): string {
  return `${collection}#${opaqueId(comparable(typed))}`;
}

export function probabilityOrder({ probability, receivedAt, id }: Report): string {
  // "-" sorts below every digit, so reports with no score come last, newest first.
  return `${probability === null ? `-${receivedAt}` : probability.toFixed(12)}#${id}`;
}

export function dateOrder({ receivedAt, id }: { receivedAt: string; id: string }): string {
  return `${receivedAt}#${id}`;
}

/** The entry with the keys of every index that it belongs to. */
export function withKeys(entry: Entry): Key {
  const { collection, id } = entry;
  const shard = shardOf(collection, id);
  return {
    ...entry,
    ...entryKey(entry),
    ...(entry.kind !== 'example' && { changeKey: shard, byChange: `${entry.changedAt}#${id}` }),
    ...(entry.kind !== 'erased' && {
      byDate: dateOrder(entry),
      caseKey: entry.caseNumber ? typedPartition(collection, entry.caseNumber) : undefined,
      labelledKey: entry.kind === 'example' || entry.labelledAt ? shard : undefined,
    }),
    ...(entry.kind === 'report' && queueKeys(entry)),
  };
}

function queueKeys(report: ReportEntry): Record<string, string | undefined> {
  const { collection, id, station, outcome } = report;
  const lanes = lanePartitions(collection, laneOf(report), outcome);
  return {
    allKey: shardOf(collection, id),
    laneKey: lanes[Number.parseInt(id[0], 16) % lanes.length],
    stationKey: station ? shardOf(typedPartition(collection, station), id) : undefined,
    byProbability: probabilityOrder(report),
  };
}
