import { damped, forEachTerm, fragmentsOf, logLength, wordsOf } from '../../features/channels.js';
import type { Passage, PlacedLexeme } from '../../features/passage.js';
import { type Attribution, type Explainer, QUESTION_FEATURE } from '../common/recipe.js';
import type { NgramPredictor, WeightedBlock } from './predictor.js';

/** Adds one block's contribution to the log-odds to `credits`, which has an element for each word. */
type BlockExplainer = (passage: Passage, credits: Float64Array) => void;

function indexOf(terms: string[]): Map<string, number> {
  const ids = new Map<string, number>();
  for (let id = 0; id < terms.length; id++) ids.set(terms[id], id);
  return ids;
}

function termExplainer({ channel, order, terms, idf, weights }: WeightedBlock): BlockExplainer {
  const ids = indexOf(terms);
  return (passage, credits) => {
    const counts = new Map<number, number>();
    const found: { id: number; first: number; length: number }[] = [];
    forEachTerm(passage, channel, order, (term, first, length) => {
      const id = ids.get(term);
      if (id === undefined) return;
      counts.set(id, (counts.get(id) ?? 0) + 1);
      found.push({ id, first, length });
    });
    let squares = 0;
    for (const [id, count] of counts) squares += (damped(count) * idf[id]) ** 2;
    for (const { id, first, length } of found) {
      const count = counts.get(id) as number;
      const credit = (damped(count) * idf[id] * weights[id]) / Math.sqrt(squares) / count / length;
      for (let word = first; word < first + length; word++) credits[word] += credit;
    }
  };
}

const MAX_REMEMBERED_WORDS = 50_000;

function fragmentExplainer({ channel, terms, idf, weights }: WeightedBlock): BlockExplainer {
  const ids = indexOf(terms);
  const values = new Float64Array(terms.length);
  const spellings = new Map<string, { fragments: number[]; weight: number }>();
  const spell = (form: string): { fragments: number[]; weight: number } => {
    if (spellings.size >= MAX_REMEMBERED_WORDS) spellings.clear();
    const fragments = fragmentsOf(form)
      .map((fragment) => ids.get(fragment) ?? -1)
      .filter((id) => id >= 0);
    const spelling = { fragments, weight: fragments.reduce((total, id) => total + idf[id] * weights[id], 0) };
    spellings.set(form, spelling);
    return spelling;
  };
  return (passage, credits) => {
    const places = new Map<string, number[]>();
    forEachTerm(passage, channel, 1, (form, at) => places.get(form)?.push(at) ?? places.set(form, [at]));
    const words = [...places].map(([form, at]) => ({ at, spelling: spellings.get(form) ?? spell(form) }));
    for (const { at, spelling } of words) {
      const value = damped(at.length);
      for (const id of spelling.fragments) values[id] += value;
    }
    let squares = 0;
    for (const { spelling } of words) {
      for (const id of spelling.fragments) {
        squares += (values[id] * idf[id]) ** 2;
        values[id] = 0;
      }
    }
    if (squares === 0) return;
    for (const { at, spelling } of words) {
      for (const word of at) credits[word] += (damped(at.length) * spelling.weight) / Math.sqrt(squares) / at.length;
    }
  };
}

/** One contribution for each distinct word, so that nobody reads a fragment or half a phrase. */
function byWord(words: PlacedLexeme[], credits: Float64Array, text: string): Attribution[] {
  const contributions = new Map<string, Attribution>();
  words.forEach(({ form, start, end }, i) => {
    if (credits[i] === 0) return;
    const contribution = contributions.get(form) ?? {
      feature: text.slice(start, end).toLowerCase(),
      value: 0,
      logOdds: 0,
      spans: [],
    };
    contribution.value++;
    contribution.logOdds += credits[i];
    contribution.spans.push({ start, end });
    contributions.set(form, contribution);
  });
  return [...contributions.values()];
}

export function ngramExplainer({ intercept, length, blocks }: NgramPredictor): Explainer {
  const explainers = blocks.map((block) => (block.fragments ? fragmentExplainer(block) : termExplainer(block)));
  return (passage, text) => {
    const [ofText, ofQuestion] = [passage.words, passage.question].map((words) => new Float64Array(words.length));
    blocks.forEach(({ channel }, b) => {
      explainers[b](passage, wordsOf(channel, passage) === passage.words ? ofText : ofQuestion);
    });
    const contributions = byWord(passage.words, ofText, text);
    const tokens = passage.words.length;
    const ofLength = length.weight * (logLength(tokens) - length.usual);
    contributions.push({ feature: '*tokens', value: tokens, logOdds: ofLength, spans: [] });
    const asked = ofQuestion.reduce((total, credit) => total + credit, 0);
    if (asked !== 0) contributions.push({ feature: QUESTION_FEATURE, value: 1, logOdds: asked, spans: [] });
    return { intercept, contributions, credits: ofText };
  };
}
