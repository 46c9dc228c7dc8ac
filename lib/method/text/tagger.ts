import { type HashIndex, positionOf } from './hash-index.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { CONTEXT_FEATURES, contextFeatures, ownFeatures } from './tagger-features.js';
import type { Piece, WordType } from './vocabulary.js';

/** A greedy left-to-right linear tagger. Its weights are integers, so that every machine gives the same tags. */
class Tagger {
  readonly #index: HashIndex;
  readonly #offsets: Uint32Array;
  readonly #weights: Int32Array;
  readonly #scores: Int32Array;
  readonly #features = new Int32Array(CONTEXT_FEATURES);

  constructor({ arrays, classes }: LanguagePack) {
    this.#index = { buckets: arrays.featureBuckets, lowHalves: arrays.featureHashes };
    this.#offsets = arrays.featureOffsets;
    this.#weights = arrays.weights;
    this.#scores = new Int32Array(classes.length);
  }

  tag(sentence: Piece[]): Uint8Array {
    const classes = new Uint8Array(sentence.length);
    for (let at = 0; at < sentence.length; at++) {
      const settled = sentence[at].type.settledClass;
      classes[at] = settled >= 0 ? settled : this.#decide(sentence, classes, at);
    }
    return classes;
  }

  #decide(sentence: Piece[], classes: Uint8Array, at: number): number {
    const scores = this.#scores;
    scores.set(this.#ownScores(sentence[at].type));
    contextFeatures(sentence, classes, at, this.#features);
    for (let feature = 0; feature < CONTEXT_FEATURES; feature++) this.#add(this.#features[feature], scores);
    let best = 0;
    for (let candidate = 1; candidate < scores.length; candidate++)
      if (scores[candidate] > scores[best]) best = candidate;
    return best;
  }

  #ownScores(type: WordType): Int32Array {
    if (!type.ownScores) {
      type.ownScores = new Int32Array(this.#scores.length);
      for (const feature of ownFeatures(type)) this.#add(feature, type.ownScores);
    }
    return type.ownScores;
  }

  #add(feature: number, scores: Int32Array): void {
    const position = positionOf(this.#index, feature);
    if (position < 0) return;
    const weights = this.#weights;
    const end = this.#offsets[position + 1];
    for (let at = this.#offsets[position]; at < end; at++) scores[weights[at] & 0xff] += weights[at] >> 8;
  }
}

const taggerOf = oncePerPack((pack) => new Tagger(pack));

/** The number of each word's class in `pack.classes`. */
export function tagSentence(sentence: Piece[], pack: LanguagePack): Uint8Array {
  return taggerOf(pack).tag(sentence);
}
