// What a model remembers of its training texts so that a score can be set beside them. It is counts and scores only.
import { lexemesOfRow, type PreparedCorpus } from '../features/corpus.js';
import type { Passage } from '../features/passage.js';
import type { Explainer } from '../recipes/common/recipe.js';
import { mean } from '../solvers/numbers.js';
import { type GroupParts, groupParts, REASON_GROUPS } from './reasons.js';

export interface Usual {
  /** Each group's mean count and mean part of the log-odds. */
  groups: GroupParts;
  /** The held-out `modelProbability` of the true texts, in at most 100 even steps, and how many texts those were. */
  truthful: { probabilities: number[]; texts: number };
}

/** How many true texts scored at least as high as some text, when the model was tested. */
export interface TrueAsHigh {
  share: number;
  of: number;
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

/** `truthful` has the held-out probabilities of the true texts. */
export function usualOf(corpus: PreparedCorpus, explain: Explainer, truthful: Float64Array): Usual {
  const judgeable = [...corpus.labels.keys()].filter((row) => !corpus.unjudgeable[row]);
  const rows = judgeable.length > 0 ? judgeable : [...corpus.labels.keys()];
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
  const ascending = truthful.toSorted();
  return {
    groups,
    truthful: { probabilities: evenly(ascending.length).map((at) => ascending[at]), texts: ascending.length },
  };
}

export const trueAsHigh = ({ truthful: { probabilities, texts } }: Usual, modelProbability: number): TrueAsHigh => ({
  share: probabilities.filter((each) => each >= modelProbability).length / probabilities.length,
  of: texts,
});
