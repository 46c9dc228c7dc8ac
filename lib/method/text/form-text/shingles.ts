// A statement as overlapping runs of words (shingles), by which a passage is known again when a few words differ.
// The words are those that features see, so who or where someone is never decides what is set aside.
import { type FormPatterns, isAboutEvent } from '../../forms/patterns.js';
import { fold } from '../../languages/fold.js';
import type { Reading, Word } from '../types.js';

/** Models store the hashes of shingles, so this length and the hash function are part of their format. */
export const SHINGLE_WORDS = 5;
const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A name or a date inside a passage may differ by up to this many words. */
const MAX_GAP_WORDS = 8;
/** "Que no podría reconocer al autor" is a stock sentence, and the VeriPol paper's own signal. */
const MAX_STOCK_WORDS = 12;

export interface Shingled {
  /** Without punctuation. */
  words: Word[];
  /** The hash of the shingle that starts at each word. */
  shingles: Int32Array;
}

/** The words from `first` up to, but not including, `end`. */
export interface WordRange {
  first: number;
  end: number;
}

export const mixHash = (hash: number, value: number): number => Math.imul(hash ^ value ^ (hash >>> 15), FNV_PRIME);

const wordHashes = new Map<string, number | null>();
const MAX_REMEMBERED = 100_000;

/** Null for punctuation. Digits do not count, so all numbers are alike. */
function hashOfWord(form: string): number | null {
  const known = wordHashes.get(form);
  if (known !== undefined) return known;
  const letters = [...fold(form).replace(/\P{L}/gu, '')];
  const hash = /[\p{L}\p{N}]/u.test(form)
    ? letters.reduce((sum, letter) => mixHash(sum, letter.charCodeAt(0)), FNV_OFFSET)
    : null;
  if (wordHashes.size < MAX_REMEMBERED) wordHashes.set(form, hash);
  return hash;
}

export function shingle(reading: Reading): Shingled {
  const words: Word[] = [];
  const hashes: number[] = [];
  for (const word of reading.words) {
    const hash = hashOfWord(word.form);
    if (hash === null) continue;
    words.push(word);
    hashes.push(hash);
  }
  const shingles = new Int32Array(Math.max(0, words.length - SHINGLE_WORDS + 1));
  for (let first = 0; first < shingles.length; first++) {
    let hash = FNV_OFFSET;
    for (let at = first; at < first + SHINGLE_WORDS; at++) hash = mixHash(hash, hashes[at]);
    shingles[first] = hash;
  }
  return { words, shingles };
}

/** Some words in the spelling that a form's patterns are matched on. */
export function plainWords({ words }: Shingled, { first, end }: WordRange): string {
  return fold(
    words
      .slice(first, end)
      .map(({ form }) => form)
      .join(' '),
  ).replaceAll("' ", "'");
}

/** The words of the sentence that a word is in. */
export function sentenceAround({ words }: Shingled, word: number): WordRange {
  const range = { first: word, end: word + 1 };
  while (words[range.first - 1]?.sentence === words[word].sentence) range.first--;
  while (words[range.end]?.sentence === words[word].sentence) range.end++;
  return range;
}

/** A short sentence needs one sign of being about the event, and a long one both. */
function isStockSentence(statement: Shingled, word: number, patterns: FormPatterns): boolean {
  const { first, end } = sentenceAround(statement, word);
  const lower = plainWords(statement, { first, end });
  if (end - first <= MAX_STOCK_WORDS) return isAboutEvent(lower, patterns);
  return patterns.pastTense.test(lower) && patterns.eventWord.test(lower) && !lower.match(patterns.officialWords);
}

/** Takes stock sentences off both ends of a passage, and the few words by which it reaches into another sentence. */
function trimmed(statement: Shingled, passage: WordRange, patterns: FormPatterns): WordRange {
  let { first, end } = passage;
  const isOutside = (word: number): boolean => {
    const sentence = sentenceAround(statement, word);
    const inside = Math.min(sentence.end, end) - Math.max(sentence.first, first);
    return (
      (inside < SHINGLE_WORDS && 2 * inside < sentence.end - sentence.first) ||
      isStockSentence(statement, word, patterns)
    );
  };
  while (first < end && isOutside(first)) first = sentenceAround(statement, first).end;
  while (first < end && isOutside(end - 1)) end = sentenceAround(statement, end - 1).first;
  return { first, end };
}

/** The runs of words that known shingles cover, but for short gaps that `mayBridge` allows. */
export function coveredRuns(
  shingles: Int32Array,
  isKnown: (hash: number) => boolean,
  mayBridge = (_gap: WordRange): boolean => true,
): WordRange[] {
  const runs: WordRange[] = [];
  for (let first = 0; first < shingles.length; first++) {
    if (!isKnown(shingles[first])) continue;
    const last = runs.at(-1);
    const joins =
      last && (first <= last.end || (first - last.end <= MAX_GAP_WORDS && mayBridge({ first: last.end, end: first })));
    if (joins) last.end = first + SHINGLE_WORDS;
    else runs.push({ first, end: first + SHINGLE_WORDS });
  }
  return runs;
}

/** The covered runs of at least `minWords`, without the complainant's sentences at their ends. */
export function coveredPassages(
  statement: Shingled,
  isKnown: (hash: number) => boolean,
  minWords: number,
  patterns: FormPatterns,
): WordRange[] {
  const { words, shingles } = statement;
  // A gap that holds a whole sentence is the complainant's, however short.
  const mayBridge = ({ first, end }: WordRange): boolean => words[end].sentence - words[first - 1].sentence <= 1;
  const isLong = ({ first, end }: WordRange): boolean => end - first >= minWords;
  return coveredRuns(shingles, isKnown, mayBridge)
    .filter(isLong)
    .map((passage) => trimmed(statement, passage, patterns))
    .filter(isLong);
}
