// Finds a collection's own form text in a statement. A model knows that text only by the hashes of its shingles.

import { patternsOf } from '../../forms/patterns.js';
import type { Span } from '../../forms/span.js';
import type { Language } from '../../languages/register.js';
import type { FormPassage, Reading } from '../types.js';
import {
  coveredPassages,
  coveredRuns,
  SHINGLE_WORDS,
  type Shingled,
  sentenceAround,
  shingle,
  type WordRange,
} from './shingles.js';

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
function widened(statement: Shingled, { first, end }: WordRange): WordRange {
  const [opening, closing] = [sentenceAround(statement, first), sentenceAround(statement, end - 1)];
  const isFew = (rest: number, inside: number): boolean => rest <= Math.min(SHINGLE_WORDS + 1, inside);
  return {
    first: isFew(first - opening.first, opening.end - first) ? opening.first : first,
    end: isFew(closing.end - end, end - closing.first) ? closing.end : end,
  };
}

/** The spans of a reading without the form text in them. Undefined if it has none. */
export function withoutFormText(reading: Reading, language: Language, formText: FormPassage[]): Span[] | undefined {
  const statement = shingle(reading);
  const hashes = hashesOf(formText);
  const passages = coveredPassages(statement, (hash) => hashes.has(hash), MIN_FOUND_WORDS, patternsOf(language));
  if (passages.length === 0) return undefined;
  const unread = new Set(
    passages.flatMap((passage) => {
      const { first, end } = widened(statement, passage);
      return statement.words.slice(first, end);
    }),
  );
  const isWord = new Set(statement.words);
  const kept: Span[] = [];
  let [span, isRead, goesOn] = [0, false, false];
  let sentence = -1;
  reading.words.forEach((word, at) => {
    // Punctuation goes with the word before it, or at the start of a sentence with the word after it.
    const leader = isWord.has(word)
      ? word
      : word.sentence === sentence
        ? undefined
        : reading.words.slice(at, at + SHINGLE_WORDS).find((each) => isWord.has(each));
    if (leader) isRead = !unread.has(leader);
    sentence = word.sentence;
    for (; word.start >= reading.spans[span].end; span++) goesOn = false;
    if (isRead && goesOn) kept[kept.length - 1].end = word.end;
    else if (isRead) kept.push({ start: word.start, end: word.end });
    goesOn = isRead;
  });
  return kept;
}

/**
 * A passage's wording as this statement has it, or undefined if it does not. Words that vary between reports, such as
 * names, become "…", and digits become "#", so the result tells nothing about the case that it was taken from.
 */
export function quoteFormPassage(text: string, reading: Reading, passage: FormPassage): string | undefined {
  const { words, shingles } = shingle(reading);
  const hashes = new Set(passage.hashes);
  if (shingles.filter((hash) => hashes.has(hash)).length < MIN_QUOTED * hashes.size) return undefined;
  const runs = coveredRuns(
    shingles,
    (hash) => hashes.has(hash),
    () => false,
  );
  const quotes = runs.map(({ first, end }) =>
    words
      .slice(first, end)
      .map(
        ({ start, end: stop, masked }, at, run) =>
          (masked ? '…' : text.slice(start, stop)) + text.slice(stop, Math.max(stop, run[at + 1]?.start ?? 0)),
      )
      .join(''),
  );
  return quotes.join(' … ').replace(/\s+/g, ' ').replace(/\d/g, '#');
}
