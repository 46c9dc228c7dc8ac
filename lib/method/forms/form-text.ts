// Finds a collection's own form text in a statement. A model knows that text only by the hashes of its shingles.
import type { Language } from '../languages/register.js';
import { patternsOf } from './patterns.js';
import { type Sentences, segmentOf } from './segments.js';
import {
  coveredPassages,
  coveredRuns,
  SHINGLE_WORDS,
  type Shingled,
  sentenceAround,
  shingle,
  type WordRange,
} from './shingles.js';
import type { Span } from './span.js';

/** A passage that an office adds to its reports. */
export interface FormPassage {
  /** How many of the training cases have it. */
  cases: number;
  /** In ascending order, which says nothing about the order of the words. */
  hashes: number[];
}

/** Less than a passage that is learned, since a copy of it may be cut short or garbled. */
const MIN_FOUND_WORDS = 12;

const MIN_QUOTED = 0.7;

const sets = new WeakMap<FormPassage[], Set<number>>();

function hashesOf(formText: FormPassage[]): Set<number> {
  const hashes = sets.get(formText) ?? new Set(formText.flatMap(({ hashes }) => hashes));
  sets.set(formText, hashes);
  return hashes;
}

/** A name or a date at the very start or end of a passage is in no known shingle, so the rest of its sentence goes too. */
function widened(statement: Shingled, { first, end }: WordRange): Span {
  const { words, sentences } = statement;
  const [opening, closing] = [sentenceAround(statement, first), sentenceAround(statement, end - 1)];
  const isFew = (rest: number, inside: number): boolean => rest <= Math.min(SHINGLE_WORDS + 1, inside);
  return {
    start: isFew(first - opening.first, opening.end - first)
      ? sentences[words[first].sentence].start
      : words[first].start,
    end: isFew(closing.end - end, end - closing.first) ? sentences[words[end - 1].sentence].end : words[end - 1].end,
  };
}

/** The statement's sentences without the form text in them. */
export function withoutFormText(whole: Sentences, language: Language, formText: FormPassage[]): Span[] {
  const { text, sentences } = whole;
  const statement = shingle(whole);
  const hashes = hashesOf(formText);
  const unread = coveredPassages(statement, (hash) => hashes.has(hash), MIN_FOUND_WORDS, patternsOf(language)).map(
    (passage) => widened(statement, passage),
  );
  if (unread.length === 0) return sentences;
  const kept: Span[] = [];
  let next = 0;
  for (const sentence of sentences) {
    let { start } = sentence;
    for (; next < unread.length && unread[next].start < sentence.end; next++) {
      kept.push({ start, end: unread[next].start });
      start = unread[next].end;
      if (start > sentence.end) break;
    }
    kept.push({ start, end: sentence.end });
  }
  return kept
    .filter(({ start, end }) => start < end)
    .map((span) => segmentOf(text, span))
    .filter(({ lower }) => lower);
}

/**
 * A passage's wording as this statement has it, or undefined if it does not. Words that vary between reports, such as
 * names, become "…", and digits become "#", so the result tells nothing about the case that it was taken from.
 */
export function quoteFormPassage(statement: Sentences, passage: FormPassage): string | undefined {
  const { text, words, shingles } = shingle(statement);
  const hashes = new Set(passage.hashes);
  if (shingles.filter((hash) => hashes.has(hash)).length < MIN_QUOTED * hashes.size) return undefined;
  const runs = coveredRuns(
    shingles,
    (hash) => hashes.has(hash),
    () => false,
  );
  const quotes = runs.map(({ first, end }) =>
    text.originalText({ start: words[first].start, end: words[end - 1].end }),
  );
  return quotes.join(' … ').replace(/\s+/g, ' ').replace(/\d/g, '#');
}
