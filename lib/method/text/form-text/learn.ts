// Finds the long passages that recur in the statements of many different cases. It sees no labels.
// Each frequent shingle is a seed: if most texts that have it agree on the words around it, those words are a passage.

import { type FormPatterns, patternsOf } from '../../forms/patterns.js';
import type { Language } from '../../languages/register.js';
import type { FormPassage, Reading } from '../types.js';
import { type Frequent, frequentShingles, hashOf, type Occurrence } from './shingle-index.js';
import {
  coveredPassages,
  coveredRuns,
  plainWords,
  SHINGLE_WORDS,
  type Shingled,
  shingle,
  type WordRange,
} from './shingles.js';

const MIN_CASES = 20;
const MIN_PASSAGE_WORDS = 20;
/** With fewer words of its own beside the passage, a text is a copy of a whole story, as in a serial fraud. */
const MIN_OWN_WORDS = 12;
/** The share of texts that must agree on a shingle, and of a passage's shingles that a copy has. A changed word spoils five. */
const MIN_SHARED = 0.6;
const MIN_LENGTH_SHARE = 0.75;
/** One narrating sentence of up to this many words is a turn of phrase that stories share. */
const MAX_PHRASE_WORDS = 30;
/** Most seeds are mere turns of phrase, which a look at a few texts shows. */
const FIRST_LOOK = { texts: 10, distance: 25, minShingles: 8, share: 0.5 };
const EXAMPLES = 3;

interface Corpus {
  texts: Int32Array[];
  index: Map<number, Frequent>;
  shingled(text: number): Shingled;
  patterns: FormPatterns;
}

/** The shingles that at least a share of the occurrences have within a distance of their own place. */
function agreedShingles(
  { texts }: Corpus,
  occurrences: Occurrence[],
  share: number,
  distance = Number.POSITIVE_INFINITY,
): Set<number> {
  const counts = new Map<number, number>();
  for (const { text, position } of occurrences) {
    const near = texts[text].subarray(Math.max(0, position - distance), position + distance);
    for (const hash of new Set(near)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  }
  return new Set([...counts].filter(([, count]) => count >= share * occurrences.length).map(([hash]) => hash));
}

const countIn = (shingles: Int32Array, wanted: Set<number>): number =>
  shingles.filter((hash) => wanted.has(hash)).length;

/** Whether a recurring passage is the complainants' all the same: a whole story, or one sentence of narrative. */
function isStory(statement: Shingled, agreed: Set<number>, { first, end }: WordRange, patterns: FormPatterns): boolean {
  const { words, shingles } = statement;
  const lower = plainWords(statement, { first, end });
  const pastVerbs = lower.split(patterns.pastTense).length - 1;
  if (pastVerbs === 0) return false;
  const isOfficial = lower.match(patterns.officialWords) !== null;
  const isPhrase = words[first].sentence === words[end - 1].sentence && end - first <= MAX_PHRASE_WORDS;
  if (isPhrase && !isOfficial) return true;
  const isMostOfText = countIn(shingles, agreed) > shingles.length / 2;
  return isMostOfText && (patterns.eventWord.test(lower) || (pastVerbs >= 2 && !isOfficial));
}

/** The passages that agreed shingles make in their best few copies, each as its shingles. */
function passagesOf(corpus: Corpus, occurrences: Occurrence[], agreed: Set<number>): Set<number>[] {
  const { texts, shingled, patterns } = corpus;
  const isAgreed = (hash: number): boolean => agreed.has(hash);
  const best = occurrences
    .map(({ text }) => ({ text, agreeing: countIn(texts[text], agreed) }))
    .sort((a, b) => b.agreeing - a.agreeing)
    .slice(0, EXAMPLES)
    .filter(({ text }) =>
      coveredRuns(texts[text], isAgreed).some(({ first, end }) => end - first >= MIN_PASSAGE_WORDS),
    );
  const passages: Set<number>[] = [];
  for (const statement of best.map(({ text }) => shingled(text))) {
    for (const range of coveredPassages(statement, isAgreed, MIN_PASSAGE_WORDS, patterns)) {
      if (isStory(statement, agreed, range, patterns)) continue;
      const hashes = statement.shingles.subarray(range.first, range.end - SHINGLE_WORDS + 1).filter(isAgreed);
      const same = passages.find((passage) => hashes.some((hash) => passage.has(hash)));
      if (same) for (const hash of hashes) same.add(hash);
      else passages.push(new Set(hashes));
    }
  }
  return passages;
}

/** The passage must stand in one piece: its sentences in other places are no copy. */
function isCopy(shingles: Int32Array, passage: Set<number>): boolean {
  const isKnown = (hash: number): boolean => passage.has(hash);
  return coveredRuns(shingles, isKnown).some(
    ({ first, end }) =>
      end - first >= MIN_LENGTH_SHARE * (passage.size + SHINGLE_WORDS - 1) &&
      countIn(shingles.subarray(first, end), passage) >= MIN_SHARED * passage.size,
  );
}

/** How many copies of a passage are in different cases: texts that have the same words of their own are one. */
function countCases({ texts, index }: Corpus, passage: Set<number>, agreed: Set<number>): number {
  const holders = new Set([...passage].flatMap((hash) => index.get(hash)?.occurrences.map(({ text }) => text) ?? []));
  const cases = new Set<number>();
  for (const text of holders) {
    const shingles = texts[text];
    if (!isCopy(shingles, passage)) continue;
    const runs = coveredRuns(shingles, (hash) => agreed.has(hash));
    const ownWords = runs.reduce((left, { first, end }) => left - (end - first), shingles.length + SHINGLE_WORDS - 1);
    const isOwn = (_: number, at: number): boolean =>
      runs.every(({ first, end }) => at + SHINGLE_WORDS <= first || at >= end);
    if (ownWords >= MIN_OWN_WORDS) cases.add(hashOf(shingles.filter(isOwn)));
  }
  return cases.size;
}

/** Two common sentences stand side by side now and then by chance. The shingles across their join are then far rarer. */
function isChancePair(counts: number[]): boolean {
  // Sorted upwards. Only a join's few shingles are rare, whereas an office's own version of a text differs in many.
  return counts[0] < counts[SHINGLE_WORDS] / 3;
}

/** Takes each text's shingles. The few texts that it needs whole, it reads again, so that only hashes stay in memory. */
export function learnFormText(
  texts: Int32Array[],
  readingOf: (index: number) => Reading,
  language: Language,
): FormPassage[] {
  const shingled = (text: number): Shingled => shingle(readingOf(text));
  // A copy with a changed word lacks some shingles, so a seed needs fewer cases than its passage does.
  const index = frequentShingles(texts, MIN_CASES / 2);
  const corpus = { texts, index, shingled, patterns: patternsOf(language) };

  const [tried, known] = [new Set<number>(), new Set<number>()];
  const passages: FormPassage[] = [];
  for (const [seed, { occurrences }] of [...index].sort(
    ([a, first], [b, second]) => second.count - first.count || a - b,
  )) {
    if (tried.has(seed)) continue;
    const near = agreedShingles(corpus, occurrences.slice(0, FIRST_LOOK.texts), FIRST_LOOK.share, FIRST_LOOK.distance);
    if (near.size < FIRST_LOOK.minShingles) continue;
    const agreed = agreedShingles(corpus, occurrences, MIN_SHARED);
    // Any of these would lead to the same texts and the same passages.
    for (const hash of agreed) tried.add(hash);
    for (const passage of passagesOf(corpus, occurrences, agreed)) {
      // A few more words beside a known passage, such as one of the names in it, are no passage of their own.
      if ([...passage].filter((hash) => !known.has(hash)).length < 2 * SHINGLE_WORDS) continue;
      const counts = [...passage].map((hash) => index.get(hash)?.count ?? 0).sort((a, b) => a - b);
      const cases = isChancePair(counts) ? 0 : countCases(corpus, passage, agreed);
      if (cases < MIN_CASES) continue;
      for (const hash of passage) known.add(hash);
      passages.push({ cases: Math.max(cases, counts[counts.length >> 2]), hashes: [...passage].sort((a, b) => a - b) });
    }
  }
  return passages;
}
