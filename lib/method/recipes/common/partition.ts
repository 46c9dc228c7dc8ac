import { sha256 } from '../../../digest.js';
import { copiesIn, MIN_COPY_LENGTH, RowSets } from '../../features/copies.js';
import { type CorpusTexts, lengthOf, shared } from '../../features/corpus.js';
import { indices } from '../../features/sparse.js';
import type { Training } from './training.js';

/** Sets that hold more of the rows than this leave too little to make folds of. */
const MAX_JOINED_SHARE = 0.6;

/** Each row's set of copies. A short utterance, such as "Yes", is no copy of another speaker's. */
export function copyKeys(corpus: CorpusTexts): (number | undefined)[] {
  const isCopied = (row: number): boolean => corpus.unit === 'document' || lengthOf(corpus, row) >= MIN_COPY_LENGTH;
  return Array.from(copiesIn(corpus), (first, row) => (isCopied(row) ? first : undefined));
}

/**
 * What must stay in one fold: a row's group or, if it has none, its text; and with those, their copies and near-copies.
 * Where copies would tie most of the corpus together, they join nothing, and each fold leaves them out of its training.
 */
export function groupKeys(corpus: CorpusTexts, ignoreGroups = false): string[] {
  const own = corpus.fingerprints.map((text, row) => {
    const group = ignoreGroups ? undefined : corpus.groups[row];
    return group === undefined ? `text ${text}` : `group ${group}`;
  });
  const sets = new RowSets(own.length);
  sets.joinEqual(own);
  sets.joinEqual(copyKeys(corpus));
  const sizes = new Int32Array(own.length);
  for (let row = 0; row < own.length; row++) sizes[sets.find(row)]++;
  return own.map((key, row) => (sizes[sets.find(row)] > MAX_JOINED_SHARE * own.length ? key : own[sets.find(row)]));
}

/**
 * Shuffles the distinct keys by a seeded hash, and gives each row its key's rank. The order of the rows has no effect.
 */
export function rankKeys(keys: string[], seed: number): Int32Array {
  const hashes = [...new Set(keys)].map((key) => [sha256(`${seed} ${key}`), key]);
  hashes.sort(([a], [b]) => (a < b ? -1 : 1));
  const ranks = new Map(hashes.map(([, key], rank) => [key, rank]));
  return Int32Array.from(keys, (key) => ranks.get(key) as number);
}

/** Assigns whole groups, the largest first, to whichever part has the fewest rows. Returns each row's part. */
export function assignGroups(ranks: Int32Array, parts: number): Int32Array {
  const sizes = new Map<number, number>();
  for (const rank of ranks) sizes.set(rank, (sizes.get(rank) ?? 0) + 1);
  const filled = new Int32Array(parts);
  const partOf = new Map<number, number>();
  for (const [rank, size] of [...sizes].sort((a, b) => b[1] - a[1] || a[0] - b[0])) {
    let emptiest = 0;
    for (let part = 1; part < parts; part++) if (filled[part] < filled[emptiest]) emptiest = part;
    filled[emptiest] += size;
    partOf.set(rank, emptiest);
  }
  return ranks.map((rank) => partOf.get(rank) as number);
}

/** The two sides of an inner fold, as positions in the list of training rows. */
export interface InnerFold {
  fitted: Int32Array;
  heldOut: Int32Array;
}

/** With many rows, fewer folds calibrate as well and cost less. */
const MANY_ROWS = 4000;

/** Splits training rows for calibration. Groups stay whole unless there are too few of them to fill the folds. */
export function innerFolds({ corpus, rows, seed, ignoreGroups = false }: Training): InnerFold[] {
  const count = rows.length > MANY_ROWS ? 3 : 5;
  const partsBy = (byText: boolean): Int32Array => {
    const ranks = shared(corpus, `ranks ${seed} ${byText}`, () => rankKeys(groupKeys(corpus, byText), seed));
    return assignGroups(
      rows.map((row) => ranks[row]),
      count,
    );
  };
  const byGroup = partsBy(ignoreGroups);
  const isLopsided = byGroup.filter((part) => part === 0).length > 0.6 * rows.length;
  const parts = isLopsided || !byGroup.includes(2) ? partsBy(true) : byGroup;
  const positions = indices(rows.length);
  return Array.from({ length: count }, (_, part) => ({
    fitted: positions.filter((i) => parts[i] !== part),
    heldOut: positions.filter((i) => parts[i] === part),
  })).filter(({ fitted, heldOut }) => fitted.length > 0 && heldOut.length > 0);
}

/** Each training row's score from a fit that did not see it. `predict` takes positions in the training rows. */
export function crossPredict(
  folds: InnerFold[],
  rowCount: number,
  predict: (fold: InnerFold) => Float64Array,
): Float64Array {
  const scores = new Float64Array(rowCount);
  for (const fold of folds) {
    predict(fold).forEach((score, i) => {
      scores[fold.heldOut[i]] = score;
    });
  }
  return scores;
}
