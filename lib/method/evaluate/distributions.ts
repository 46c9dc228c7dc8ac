import { lexemesOfRow, type PreparedCorpus } from '../features/corpus.js';
import { mean } from '../solvers/numbers.js';
import { confusionOf, share } from './classification.js';
import type { HeldOut } from './held-out.js';

const BINS = 10;
const FINE_BINS = 20;

/** Counts in equal bins from 0 to `top`; the last bin also takes what lies beyond. */
export interface Histogram {
  top: number;
  deceptive: number[];
  truthful: number[];
}

export interface CalibrationBin {
  rows: number;
  predicted: number;
  observed: number;
}

export interface ThresholdRow {
  threshold: number;
  sensitivity: number;
  falsePositiveRate: number;
  /** The share of flags that would be right if this share of all statements were false. */
  precisionAt: { baseRate: number; precision: number }[];
}

export const binOf = (value: number, top: number, bins: number): number =>
  Math.min(bins - 1, Math.floor((value / top) * bins));

export function binCounts(values: Iterable<number>, top = 1, bins = BINS): number[] {
  const counts = new Array<number>(bins).fill(0);
  for (const value of values) counts[binOf(value, top, bins)]++;
  return counts;
}

export function histogram(values: Float64Array, labels: Uint8Array, top: number): Histogram {
  const ofClass = (label: number): number[] =>
    binCounts(
      values.filter((_, i) => labels[i] === label),
      top,
      FINE_BINS,
    );
  return { top, deceptive: ofClass(1), truthful: ofClass(0) };
}

export const wordCounts = (corpus: PreparedCorpus, rows: Int32Array): Float64Array =>
  new Float64Array(rows).map((row) => lexemesOfRow(corpus, row).filter((word) => !word.punctuation).length);

export function lengthHistogram(corpus: PreparedCorpus, { rows, labels }: HeldOut): Histogram {
  const lengths = wordCounts(corpus, rows);
  const longest = lengths.toSorted()[Math.floor(lengths.length * 0.99)];
  return histogram(lengths, labels, FINE_BINS * Math.max(1, Math.ceil(longest / FINE_BINS)));
}

export function calibrationBins({ probabilities, labels }: HeldOut): CalibrationBin[] {
  return Array.from({ length: BINS }, (_, bin) => {
    const isInBin = (_value: number, i: number): boolean => binOf(probabilities[i], 1, BINS) === bin;
    const inBin = probabilities.filter(isInBin);
    return { rows: inBin.length, predicted: mean(inBin), observed: mean(labels.filter(isInBin)) };
  }).filter(({ rows }) => rows > 0);
}

const THRESHOLDS = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95];
/** The VeriPol paper has 4% of robbery reports proved false, and guesses at 57%. */
const BASE_RATES = [0.01, 0.04, 0.1, 0.25, 0.57];

export function thresholdTable({ probabilities, labels }: HeldOut): ThresholdRow[] {
  return THRESHOLDS.map((threshold) => {
    const counts = confusionOf(labels, labels.keys(), (i) => probabilities[i] > threshold);
    const sensitivity = share(counts.truePositives, counts.truePositives + counts.falseNegatives);
    const truthful = counts.falsePositives + counts.trueNegatives;
    // Count at least half a false positive: none in a few hundred true texts does not show that the precision is 100%.
    const alarmRate = Math.max(counts.falsePositives, 0.5) / truthful;
    const precisionAt = BASE_RATES.map((baseRate) => ({
      baseRate,
      precision: share(baseRate * sensitivity, baseRate * sensitivity + (1 - baseRate) * alarmRate),
    }));
    return { threshold, sensitivity, falsePositiveRate: counts.falsePositives / truthful, precisionAt };
  });
}
