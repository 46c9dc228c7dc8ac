import { type Random, seededRandom } from '../solvers/random.js';
import { share } from './classification.js';

/** What random guessing achieves. Fewer than one random trial in 10,000 exceeds each threshold. */
export interface ChanceLevels {
  /** The accuracy of always naming the larger class. */
  majority: number;
  accuracy: number;
  precision: number;
  recall: number;
  trials: number;
}

const TRIALS = 100_000;
const RARELY_REACHED = 1e-4;

/** Draws from a binomial distribution by searching its cumulative probabilities. */
function binomialSampler(size: number, rate: number, random: Random): () => number {
  const cumulative = new Float64Array(size + 1);
  let logMass = size * Math.log1p(-rate);
  for (let k = 0, total = 0; k <= size; k++) {
    total += Math.exp(logMass);
    cumulative[k] = total;
    logMass += Math.log(((size - k) * rate) / ((k + 1) * (1 - rate)));
  }
  return () => {
    const drawn = random();
    let low = 0;
    for (let high = size; low < high; ) {
      const middle = (low + high) >> 1;
      if (cumulative[middle] > drawn) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

/** Keeps only the few greatest of many values, which is enough for an extreme quantile. */
class Greatest {
  private readonly values = new Float64Array(TRIALS * RARELY_REACHED);

  add(value: number): void {
    if (value <= this.least) return;
    this.values[0] = value;
    this.values.sort();
  }

  get least(): number {
    return this.values[0];
  }
}

/** DeCour's Monte Carlo test: each trial predicts false at random, with the base rate as its probability. */
export function chanceLevels(deceptive: number, truthful: number, seed: number): ChanceLevels {
  const rows = deceptive + truthful;
  const random = seededRandom(seed);
  const [drawHits, drawAlarms] = [deceptive, truthful].map((size) => binomialSampler(size, deceptive / rows, random));
  const [accuracy, precision, recall] = [new Greatest(), new Greatest(), new Greatest()];
  for (let trial = 0; trial < TRIALS; trial++) {
    const hits = drawHits();
    const alarms = drawAlarms();
    accuracy.add((hits + truthful - alarms) / rows);
    precision.add(share(hits, hits + alarms));
    recall.add(hits / deceptive);
  }
  const majority = Math.max(deceptive, truthful) / rows;
  return { majority, accuracy: accuracy.least, precision: precision.least, recall: recall.least, trials: TRIALS };
}
