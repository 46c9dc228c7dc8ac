// Finds the long passages that recur in the statements of many different cases. It sees no labels.
import type { Language } from '../languages/register.js';
import type { FormPassage } from './form-text.js';
import { type FormPatterns, patternsOf } from './patterns.js';
import type { Sentences } from './segments.js';
import { coveredPassages, mixHash, SHINGLE_WORDS, type Shingled, shingle, type WordRange } from './shingles.js';

const MIN_CASES = 20;
const MIN_PASSAGE_WORDS = 20;
/** With fewer words of its own beside the passages, a text is a copy of a whole story, as in a serial fraud. */
const MIN_OWN_WORDS = 12;
/** Two copies of a passage share at least this part of its shingles. One changed word spoils five. */
const MIN_SHARED = 0.6;
/** How many other cases a passage is compared with, for each of three of its shingles. */
const MAX_COMPARED = 60;

/** The recurring shingles of one passage in one case. */
interface Occurrence {
  caseId: number;
  hashes: Int32Array;
  /** Whether it narrates an event and makes up most of its statement. */
  isStory: boolean;
}

/** Counts hashes in a table of fixed size. Two may share a counter, so a count is never too low. */
function frequentShingles(all: Int32Array[]): (hash: number) => boolean {
  const total = all.reduce((sum, shingles) => sum + shingles.length, 0);
  const counts = new Uint8ClampedArray(2 ** Math.ceil(Math.log2(2 * total + 1)));
  const mask = counts.length - 1;
  for (const shingles of all) for (const hash of shingles) counts[hash & mask]++;
  // A copy with a changed word lacks some of the shingles, so a shingle needs fewer cases than its passage does.
  return (hash) => counts[hash & mask] >= MIN_CASES / 2;
}

function isStory(
  { text, words }: Shingled,
  { first, end }: WordRange,
  { pastTense, eventWord }: FormPatterns,
): boolean {
  const lower = text.lower.slice(words[first].start, words[end - 1].end);
  return end - first > words.length / 2 && pastTense.test(lower) && eventWord.test(lower);
}

function occurrencesIn(
  statement: Shingled,
  isFrequent: (hash: number) => boolean,
  patterns: FormPatterns,
): Occurrence[] {
  const passages = coveredPassages(statement, isFrequent, MIN_PASSAGE_WORDS, patterns);
  if (passages.length === 0) return [];
  const own = statement.words.filter((_, at) => !passages.some(({ first, end }) => first <= at && at < end));
  if (own.length < MIN_OWN_WORDS) return [];
  // Texts that have the same words of their own are one case.
  const caseId = own.reduce((hash, word) => mixHash(hash, word.hash), 0);
  return passages.map((passage) => ({
    caseId,
    hashes: Int32Array.from(
      new Set(statement.shingles.subarray(passage.first, passage.end - SHINGLE_WORDS + 1).filter(isFrequent)),
    ),
    isStory: isStory(statement, passage, patterns),
  }));
}

/** For each shingle, the occurrences that have it, one for each case. */
function indexByShingle(occurrences: Occurrence[]): Map<number, Occurrence[]> {
  const index = new Map<number, Occurrence[]>();
  for (const occurrence of occurrences) {
    for (const hash of occurrence.hashes) {
      const list = index.get(hash);
      if (!list) index.set(hash, [occurrence]);
      else if (list[list.length - 1].caseId !== occurrence.caseId) list.push(occurrence);
    }
  }
  return index;
}

/** The shingles of the passage, if enough cases have it, less those that reach into each case's own words. */
function sharedShingles(hashes: number[], index: Map<number, Occurrence[]>): number[] | undefined {
  const holders = (hash: number): Occurrence[] => index.get(hash) as Occurrence[];
  const rarestFirst = hashes
    .filter((hash) => holders(hash).length >= MIN_CASES / 2)
    .sort((a, b) => holders(a).length - holders(b).length);
  const minShingles = MIN_PASSAGE_WORDS - SHINGLE_WORDS + 1;
  if (rarestFirst.length < MIN_SHARED * minShingles) return undefined;
  const wanted = new Set(rarestFirst);
  const others = new Set(
    [0.2, 0.4, 0.6].flatMap((place) => holders(rarestFirst[Math.floor(place * wanted.size)]).slice(0, MAX_COMPARED)),
  );
  const copies = [...others].filter(
    (other) => other.hashes.filter((hash) => wanted.has(hash)).length >= MIN_SHARED * wanted.size,
  );
  if (new Set(copies.map(({ caseId }) => caseId)).size < MIN_CASES) return undefined;
  if (copies.filter(({ isStory }) => isStory).length > copies.length / 2) return undefined;
  const shared = rarestFirst.filter(
    (hash) => copies.filter((copy) => copy.hashes.includes(hash)).length >= copies.length / 2,
  );
  return shared.length >= MIN_SHARED * minShingles ? shared : undefined;
}

/** `statementOf` is called up to twice for each text, so that no more than their hashes stay in memory. */
export function learnFormText(
  count: number,
  statementOf: (index: number) => Sentences,
  language: Language,
): FormPassage[] {
  const shingled = (index: number): Shingled => shingle(statementOf(index));
  const all = Array.from({ length: count }, (_, index) => shingled(index).shingles);
  const isFrequent = frequentShingles(all);
  const occurrences = all
    .flatMap((shingles, index) =>
      shingles.filter(isFrequent).length < MIN_PASSAGE_WORDS / 2
        ? []
        : occurrencesIn(shingled(index), isFrequent, patternsOf(language)),
    )
    // The result must not depend on the order of the rows.
    .sort((a, b) => a.caseId - b.caseId || a.hashes[0] - b.hashes[0] || a.hashes.length - b.hashes.length);
  const index = indexByShingle(occurrences);

  const known = new Set<number>();
  const passages: FormPassage[] = [];
  // Shortest first, so that two paragraphs which sometimes stand together are each a passage.
  for (const { hashes } of occurrences.toSorted((a, b) => a.hashes.length - b.hashes.length)) {
    const shared = sharedShingles(
      [...hashes].filter((hash) => !known.has(hash)),
      index,
    );
    if (!shared) continue;
    for (const hash of shared) known.add(hash);
    const cases = shared.map((hash) => index.get(hash)?.length ?? 0).sort((a, b) => a - b)[shared.length >> 1];
    passages.push({ cases: Math.max(cases, MIN_CASES), hashes: shared.sort((a, b) => a - b) });
  }
  return passages.sort((a, b) => b.cases - a.cases);
}
