import betaQuantile from '@stdlib/stats-base-dists-beta-quantile';
import type { Interval } from './bootstrap.js';

/** "Positive" means predicted to be false. */
export interface Confusion {
  truePositives: number;
  falsePositives: number;
  trueNegatives: number;
  falseNegatives: number;
}

export interface Classification {
  rows: number;
  accuracy: number;
  /** The exact (Clopper-Pearson) 95% interval. */
  accuracyInterval: Interval;
  sensitivity: number;
  specificity: number;
  precision: number;
  f1: number;
  confusion: Confusion;
}

/** 0 / 0 is reported as 0, since JSON has no NaN. */
export const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export function exactInterval(successes: number, trials: number): Interval {
  return [
    successes === 0 ? 0 : betaQuantile(0.025, successes, trials - successes + 1),
    successes === trials ? 1 : betaQuantile(0.975, successes + 1, trials - successes),
  ];
}

/** The confusion matrix of some rows. */
export function confusionOf(
  labels: Uint8Array,
  rows: Iterable<number>,
  isFlagged: (row: number) => boolean,
): Confusion {
  const cells = [0, 0, 0, 0];
  for (const row of rows) cells[2 * labels[row] + Number(isFlagged(row))]++;
  const [trueNegatives, falsePositives, falseNegatives, truePositives] = cells;
  return { truePositives, falsePositives, trueNegatives, falseNegatives };
}

export function classify(confusion: Confusion): Classification {
  const { truePositives, falsePositives, trueNegatives, falseNegatives } = confusion;
  const right = truePositives + trueNegatives;
  const rows = right + falsePositives + falseNegatives;
  return {
    rows,
    accuracy: share(right, rows),
    accuracyInterval: exactInterval(right, rows),
    sensitivity: share(truePositives, truePositives + falseNegatives),
    specificity: share(trueNegatives, trueNegatives + falsePositives),
    precision: share(truePositives, truePositives + falsePositives),
    f1: share(2 * truePositives, 2 * truePositives + falsePositives + falseNegatives),
    confusion,
  };
}

/** As in the papers, a statement is predicted false when its probability rounds to 1. */
export const isPredictedFalse = (probability: number): boolean => probability > 0.5;
