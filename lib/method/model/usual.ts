// What a model remembers of its training texts so that a score can be set beside them. It is counts and scores only.
import { lexemesOfRow, type PreparedCorpus } from '../features/corpus.js';
import type { Passage } from '../features/passage.js';
import { indices } from '../features/sparse.js';
import type { Explainer } from '../recipes/common/recipe.js';
import { mean, sum } from '../solvers/numbers.js';
import type { Weighted } from '../unlabelled/cutoffs.js';
import { type GroupParts, groupParts, REASON_GROUPS } from './reasons.js';

export interface Usual {
  /** Each group's mean count and mean part of the log-odds. */
  groups: GroupParts;
  /** The held-out `modelProbability` of the true texts, in 100 even steps, and how many texts those were. */
  truthful: { probabilities: number[]; texts: number; estimated?: true };
}

/** How many true texts scored at least as high as some text, when the model was tested. */
export interface TrueAsHigh {
  share: number;
  of: number;
  /** Most of them had no label, and count as true as far as the model's estimate of the false share allows. */
  estimated?: true;
}

const SAMPLE = 100;

const evenly = (length: number): number[] =>
  Array.from({ length: Math.min(length, SAMPLE) }, (_, at) =>
    Math.floor(((at + 0.5) * length) / Math.min(length, SAMPLE)),
  );

/** A row as an explainer sees it. The text itself is gone, so a word's place stands for its offsets. */
function passageOf(corpus: PreparedCorpus, row: number): Passage {
  const placed = (words: PreparedCorpus['words']): Passage['words'] =>
    lexemesOfRow({ ...corpus, words }, row).map((word, at) => ({ ...word, start: at, end: at + 1 }));
  const reading = { spans: [], personal: [], words: [] };
  return { reading, words: placed(corpus.words), question: placed(corpus.questions), sentences: corpus.sentences[row] };
}

/** The probability in the middle of each hundredth of the weight. */
function percentiles({ probabilities, weights }: Weighted): number[] {
  const step = sum(weights) / SAMPLE;
  const found: number[] = [];
  let passed = 0;
  for (const at of indices(weights.length).sort((a, b) => probabilities[a] - probabilities[b])) {
    passed += weights[at];
    while (found.length < SAMPLE && passed >= (found.length + 0.5) * step) found.push(probabilities[at]);
  }
  return found;
}

export function usualOf(corpus: PreparedCorpus, explain: Explainer, truthful: Weighted): Usual {
  const judgeable = [...corpus.ids.keys()].filter((row) => !corpus.unjudgeable[row]);
  const rows = judgeable.length > 0 ? judgeable : [...corpus.ids.keys()];
  const parts = evenly(rows.length).map((at) => {
    const passage = passageOf(corpus, rows[at]);
    return groupParts(passage, explain(passage, ''), corpus.language);
  });
  const groups: GroupParts = {};
  for (const group of REASON_GROUPS.filter((each) => parts.some((part) => part[each]))) {
    groups[group] = {
      count: mean(parts.map((part) => part[group]?.count ?? 0)),
      logOdds: mean(parts.map((part) => part[group]?.logOdds ?? 0)),
    };
  }
  const texts = Math.round(sum(truthful.weights.map((weight) => Math.min(weight, 1))));
  const estimated = corpus.ids.length > corpus.labels.length || undefined;
  return { groups, truthful: { probabilities: percentiles(truthful), texts, estimated } };
}

export const trueAsHigh = (
  { truthful: { probabilities, texts, estimated } }: Usual,
  modelProbability: number,
): TrueAsHigh => ({
  share: probabilities.filter((each) => each >= modelProbability).length / probabilities.length,
  of: texts,
  ...(estimated && { estimated }),
});
