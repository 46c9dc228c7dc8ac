// How a candidate, and the labels that are new to it, compare with the live model. No I/O.

import { auc } from '../../method/evaluate/auc.js';
import { aucInterval, chanceAuc, pairedAucBootstrap } from '../../method/evaluate/bootstrap.js';
import { exactInterval } from '../../method/evaluate/classification.js';
import { type HeldOut, someOf } from '../../method/evaluate/held-out.js';
import { DEFAULT_SEED } from '../../method/evaluate/options.js';
import { isUnlabelled, type PreparedCorpus } from '../../method/features/corpus.js';
import { innerProduct, mean, sum } from '../../method/solvers/numbers.js';
import type { LiveRow, LiveView, Standing } from './live-view.js';

export const COMPARED_PER_CLASS = 10;
/** By how much more than usual the live model must rank new false labels low. */
const MORE_MISSES = 0.1;
/** The candidate is held to the live model's AUC only if it still has this share of that model's labels. */
const SAME_ROWS = 0.8;

/** The candidate's AUC minus another model's on the same rows, with a 95% interval from a paired bootstrap over groups. */
export interface Comparison {
  rows: number;
  difference: number;
  low: number;
  high: number;
}

export const compareAucs = ({ labels, groups, scores }: HeldOut, rival: Float64Array): Comparison => ({
  rows: labels.length,
  ...pairedAucBootstrap(labels, groups, scores, rival, DEFAULT_SEED),
});

/** New labels that the live model speaks against: by ordering them the wrong way round, or by ranking the false ones low. */
export type Contradiction = { batch?: string; labels: number } & ({ auc: number } | { low: number; usual: number });

export interface LiveEvidence {
  onTrusted?: Comparison;
  /** Only against a live model that passed the gate. */
  standard?: {
    correlation: { rows: number; value: number };
    onUnseen?: Comparison;
    /** Both models' held-out AUC on the labels that both learned from. `high` ends the candidate's interval. */
    onSeen?: { rows: number; live: number; candidate: number; high: number };
    newLabels: number;
    contradiction?: Contradiction;
  };
}

const hasBoth = ({ labels }: HeldOut): boolean =>
  Math.min(sum(labels), labels.length - sum(labels)) >= COMPARED_PER_CLASS;

function correlation(first: Float64Array, second: Float64Array): number {
  const [a, b] = [first, second].map((values) => {
    const centre = mean(values);
    return values.map((value) => value - centre);
  });
  return innerProduct(a, b) / Math.sqrt(innerProduct(a, a) * innerProduct(b, b)) || 0;
}

/**
 * True labels alone show nothing: the reports that are followed up are those that scored high, so the live model
 * "contradicts" every one that proves true.
 */
function contradictionIn(some: HeldOut, live: LiveRow[], usual: number): Contradiction | undefined {
  const { labels } = some;
  const area = auc(
    labels,
    live.map(({ logOdds }) => logOdds),
  );
  if (1 - area > chanceAuc(labels)) return { labels: labels.length, auc: area };
  const deceptive = live.filter((_, i) => labels[i]);
  const low = deceptive.filter(({ isLow }) => isLow).length;
  const isBeyondChance =
    deceptive.length >= COMPARED_PER_CLASS && exactInterval(low, deceptive.length)[0] > usual + MORE_MISSES;
  return isBeyondChance ? { labels: deceptive.length, low: low / deceptive.length, usual } : undefined;
}

export function compareWithLive(corpus: PreparedCorpus, candidate: HeldOut, { rows, record }: LiveView): LiveEvidence {
  const liveOf = (row: number): LiveRow | undefined => rows[corpus.ids[row]];
  const liveFor = (some: HeldOut): LiveRow[] => Array.from(some.rows, liveOf).flatMap((each) => each ?? []);
  const logOddsFor = (some: HeldOut): Float64Array => Float64Array.from(liveFor(some), ({ logOdds }) => logOdds);
  const compareOn = (isKept: (standing?: Standing) => unknown): Comparison | undefined => {
    const some = someOf(candidate, (row) => !!isKept(liveOf(row)));
    return hasBoth(some) ? compareAucs(some, logOddsFor(some)) : undefined;
  };
  const onTrusted = compareOn((row) => row?.isUnseen && row.isTrusted);
  if (!record) return { onTrusted };

  const shared = someOf(candidate, (row) => !!liveOf(row));
  const isNew = (row: number): boolean => liveOf(row)?.newWith !== undefined;
  const fresh = someOf(shared, isNew);
  const batches = [undefined, ...new Set(liveFor(fresh).map(({ newWith }) => newWith))];
  const [contradiction] = batches
    .flatMap((batch) => {
      const some = someOf(fresh, (row) => batch === undefined || liveOf(row)?.newWith === batch);
      const found = contradictionIn(some, liveFor(some), record.missedShare);
      return found ? { ...found, ...(batch && { batch }) } : [];
    })
    .reverse();

  const old = someOf(candidate, (row) => (isUnlabelled(corpus, row) ? record.isAgainstUnlabelled : !isNew(row)));
  const oldLabels = old.rows.filter((row) => !isUnlabelled(corpus, row)).length;
  const onSeen = hasBoth(old) &&
    oldLabels >= SAME_ROWS * record.rows && {
      rows: old.rows.length,
      live: record.auc,
      candidate: auc(old.labels, old.scores),
      high: aucInterval(old.labels, old.groups, old.scores, DEFAULT_SEED)[1],
    };
  return {
    onTrusted,
    standard: {
      correlation: { rows: shared.rows.length, value: correlation(shared.scores, logOddsFor(shared)) },
      onUnseen: compareOn((row) => row?.isUnseen),
      onSeen: onSeen || undefined,
      newLabels: fresh.rows.length,
      contradiction,
    },
  };
}
