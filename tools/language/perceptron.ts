import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { CONTEXT_FEATURES, contextFeatures, ownFeatures } from '../../lib/method/text/tagger-features.js';
import type { Piece } from '../../lib/method/text/vocabulary.js';
import type { Weights } from './encode.js';

export interface TrainingSentence {
  pieces: Piece[];
  classes: number[];
}

const RUNS = 3;
const EPOCHS = 8;
/** The weights are updated unless the correct class wins by this margin. */
const MARGIN = 30;
/** The share of features that is dropped at each step, against overfitting. */
const DROPOUT = 0.25;
/** Averaged weights below this are dropped, which makes the pack smaller and the tagger faster. */
const MIN_WEIGHT = 2;
const SCALE = 16;

/** The mean of several averaged perceptrons (Collins 2002), which is steadier than one and costs no more in use. */
export function trainTagger(sentences: TrainingSentence[], classCount: number): Weights {
  const generator = xoroshiro128plus(2018);
  const sums: Weights = new Map();
  for (let run = 0; run < RUNS; run++) {
    for (const [feature, row] of trainOnce(sentences, classCount, () => uniformFloat64(generator))) {
      const earlier = sums.get(feature);
      sums.set(
        feature,
        row.map((weight, each) => weight + (earlier?.[each] ?? 0)),
      );
    }
  }
  const rounded = (sum: number): number => (Math.abs(sum / RUNS) < MIN_WEIGHT ? 0 : Math.round((sum / RUNS) * SCALE));
  const rows = [...sums].map(([feature, row]): [number, number[]] => [feature, row.map(rounded)]);
  return new Map(rows.filter(([, row]) => row.some(Boolean)));
}

/** The perceptron sees its own earlier choices, as it will in use. */
function trainOnce(
  sentences: TrainingSentence[],
  classCount: number,
  random: () => number,
): Iterable<[number, number[]]> {
  const perceptron = new Perceptron(classCount);
  const context = new Int32Array(CONTEXT_FEATURES);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = sentences.map((sentence) => ({ sentence, rank: random() })).sort((a, b) => a.rank - b.rank);
    for (const { pieces, classes } of shuffled.map(({ sentence }) => sentence)) {
      const chosen = new Uint8Array(pieces.length);
      for (const [at, { type }] of pieces.entries()) {
        contextFeatures(pieces, chosen, at, context);
        chosen[at] = perceptron.learn(
          [...ownFeatures(type), ...context].filter(() => random() >= DROPOUT),
          classes[at],
        );
      }
    }
  }
  return perceptron.averaged();
}

class Perceptron {
  /** For each feature, the weights by class, and then their changes, each multiplied by the step that made it. */
  readonly #rows = new Map<number, Float64Array>();
  readonly #scores: Float64Array;
  #step = 0;

  constructor(readonly classCount: number) {
    this.#scores = new Float64Array(classCount);
  }

  /** Returns the class that it would have chosen. */
  learn(features: number[], right: number): number {
    const scores = this.#scores.fill(0);
    for (const feature of features) {
      const row = this.#rows.get(feature);
      if (row) for (let each = 0; each < scores.length; each++) scores[each] += row[each];
    }
    let rival = right === 0 ? 1 : 0;
    for (let each = 0; each < scores.length; each++) if (each !== right && scores[each] > scores[rival]) rival = each;
    this.#step++;
    if (scores[right] - scores[rival] < MARGIN) for (const feature of features) this.#update(feature, right, rival);
    return scores[right] > scores[rival] ? right : rival;
  }

  #update(feature: number, right: number, rival: number): void {
    const row = this.#rows.get(feature) ?? new Float64Array(2 * this.classCount);
    this.#rows.set(feature, row);
    row[right]++;
    row[rival]--;
    row[this.classCount + right] += this.#step;
    row[this.classCount + rival] -= this.#step;
  }

  *averaged(): Iterable<[number, number[]]> {
    for (const [feature, row] of this.#rows) {
      yield [feature, Array.from(this.#scores, (_, each) => row[each] - row[this.classCount + each] / this.#step)];
    }
  }
}
