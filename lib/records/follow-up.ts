// What a pilot hides, and which follow-ups say something about the scores. No I/O.
import { isDecided } from './history.js';
import type { Report, ReportEntry } from './reports.js';
import type { Collection } from './settings.js';
import { NO_SCORE } from './vocabulary.js';

export type Pilot = Pick<Collection, 'pilotShare'>;

/**
 * A pilot hides every score until its outcome is in, and not only those on the list. Otherwise yesterday's ranking, or
 * a gap in today's, would show which cases were chosen by rank.
 */
export function isHidden({ pilotShare }: Pilot, report: Report): boolean {
  return !!pilotShare && report.status === 'scored' && !isDecided(report);
}

/** Whoever recorded an outcome and withdrew it has seen the score since. */
export function wasAlwaysHidden(pilot: Pilot, report: Report & Pick<ReportEntry, 'labels'>): boolean {
  return isHidden(pilot, report) && !report.labels.some((label) => label.utterance === undefined && isDecided(label));
}

export function blinded({ notice, unknownShare, farFromTraining, chosenBy, chance, ...report }: Report): Report {
  return { ...report, ...NO_SCORE, sampled: false, hidden: true };
}

/** It stays on each day's list until someone follows it up. */
export function awaitsReview({ listedOn, outcome, status, withdrawn }: Report): boolean {
  return !!listedOn && outcome === 'pending' && status === 'scored' && !withdrawn;
}

/** A sheet does not say when its cases were followed up, which may have been years ago. So only a list can tell. */
export function wasScoredFirst({ listedOn, wasScoredLate, labels }: ReportEntry): boolean {
  const first = labels.find(
    ({ utterance, outcome, withdrawn }) => utterance === undefined && outcome !== 'pending' && !withdrawn,
  );
  return !!listedOn || !(wasScoredLate || first?.batch);
}
