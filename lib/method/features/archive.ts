// The reports that nobody has labelled.
import { sha256 } from '../../digest.js';
import type { TextRow } from './types.js';

/** Fewer say too little about the incoming reports, and take no part. */
export const MIN_UNLABELLED = 100;
/** Beyond this, the few labels limit a model and its estimates, and more reports only make it larger. */
export const MAX_UNLABELLED = 3000;

export interface Archive {
  rows: TextRow[];
  /** How many reports there are, if `rows` is a fair sample of them. */
  total?: number;
}

/** At most `MAX_UNLABELLED`, drawn by a hash: the sample depends on no order, and changes little as reports come in. */
export function sampleOfArchive<T>(reports: T[], keyOf: (report: T) => string): T[] {
  if (reports.length <= MAX_UNLABELLED) return reports;
  const hashed = reports.map((report) => ({ report, hash: sha256(keyOf(report)) }));
  hashed.sort((a, b) => (a.hash < b.hash ? -1 : 1));
  return hashed.slice(0, MAX_UNLABELLED).map(({ report }) => report);
}
