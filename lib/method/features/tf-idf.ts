import { type EachRow, eachRowOf, MIN_CASES, type Spread, spreadOver } from './cases.js';
import { type Channel, damped, fragmentsOf } from './channels.js';
import { type CorpusTexts, shared } from './corpus.js';
import { addLine, dot, IntList, lineCount, type Sparse } from './sparse.js';
import { distinctTexts, rowsWithEach, termCounts } from './term-counts.js';

/** Keeps a model of a very large corpus to a few megabytes. */
const MAX_TERMS = 60_000;

/** One family of terms: the n-grams of a channel, or the character fragments of its words. */
export interface Block {
  channel: Channel;
  order: number;
  fragments?: boolean;
}

/**
 * A corpus as a matrix of unit-length tf-idf rows, with the vocabulary of some training rows. The matrix is never
 * built: it is the cached counts, multiplied by a scale for each row and one for each column.
 */
export interface TfIdf {
  /** Zero for a term outside the vocabulary. */
  idf: Float64Array;
  /** In how many of `rows` each term appears. */
  rowsWithEach(rows: Int32Array): Int32Array;
  nameOf(term: number): string;
  /** Sets `sums[term]` to the sum over `rows` of `factors[i]` times the term's value, without its idf. */
  gather(rows: Int32Array, factors: Float64Array, sums: Float64Array): void;
  /** Sets `products[i]` to the product of a row, without its idf, and `weights`. */
  apply(rows: Int32Array, weights: Float64Array, products: Float64Array): void;
}

/**
 * A words-by-fragments matrix. Multiplying by it as needed takes a tenth of the memory and time of expanding each row.
 */
interface Spelling extends Sparse {
  names: string[];
}

function spell(words: number, nameOf: (word: number) => string): Spelling {
  const idsByName = new Map<string, number>();
  const offsets = new Int32Array(words + 1);
  const list = new IntList();
  for (let word = 0; word < words; word++) {
    for (const fragment of fragmentsOf(nameOf(word))) {
      const id = idsByName.get(fragment) ?? idsByName.size;
      if (id === idsByName.size) idsByName.set(fragment, id);
      list.push(id);
    }
    offsets[word + 1] = list.length;
  }
  const values = new Float64Array(list.length).fill(1);
  return { offsets, ids: list.toArray(), values, width: idsByName.size, names: [...idsByName.keys()] };
}

/** Calls `visit` with the fragments of each row in turn: the first `count` of `ids`, and their values by id. */
function expandRows(
  words: Sparse,
  spelling: Spelling,
  rows: Iterable<number>,
  visit: (row: number, ids: Int32Array, count: number, values: Float64Array) => void,
): void {
  const values = new Float64Array(spelling.width);
  const present = new Int32Array(spelling.width + 1);
  const { offsets, ids } = spelling;
  for (const row of rows) {
    let count = 0;
    for (let k = words.offsets[row]; k < words.offsets[row + 1]; k++) {
      const value = words.values[k];
      for (let f = offsets[words.ids[k]], end = offsets[words.ids[k] + 1]; f < end; f++) {
        present[count] = ids[f];
        count += Number(values[ids[f]] === 0);
        values[ids[f]] += value;
      }
    }
    visit(row, present, count, values);
    for (let i = 0; i < count; i++) values[present[i]] = 0;
  }
}

function inverseFrequencies(spread: Spread, total: number): Float64Array {
  const texts = spread.texts.map((count, term) => (spread.cases[term] < MIN_CASES ? 0 : count));
  const common = texts.filter(Boolean);
  const fewest = common.length > MAX_TERMS ? common.sort()[common.length - MAX_TERMS - 1] + 1 : 1;
  return new Float64Array(texts).map((count) => (count < fewest ? 0 : 1 + Math.log((1 + total) / (1 + count))));
}

const inverseLength = (squares: number): number => (squares > 0 ? 1 / Math.sqrt(squares) : 0);

function products(counts: Sparse, rowScale: Float64Array): Pick<TfIdf, 'gather' | 'apply'> {
  return {
    gather(rows, factors, sums) {
      sums.fill(0);
      for (let i = 0; i < rows.length; i++) addLine(counts, rows[i], factors[i] * rowScale[rows[i]], sums);
    },
    apply(rows, weights, out) {
      for (let i = 0; i < rows.length; i++) out[i] = dot(counts, rows[i], weights) * rowScale[rows[i]];
    },
  };
}

function ofTerms(counts: Sparse, nameOf: TfIdf['nameOf'], texts: Int32Array, cases: Int32Array): TfIdf {
  const idf = inverseFrequencies(spreadOver(cases, texts, counts.width, eachRowOf(counts)), texts.length);
  const { offsets, ids, values } = counts;
  const rowScale = new Float64Array(lineCount(counts)).map((_, row) => {
    let squares = 0;
    for (let k = offsets[row]; k < offsets[row + 1]; k++) squares += (values[k] * idf[ids[k]]) ** 2;
    return inverseLength(squares);
  });
  return { idf, nameOf, rowsWithEach: (rows) => rowsWithEach(counts, rows), ...products(counts, rowScale) };
}

function ofFragments(words: Sparse, spelling: Spelling, texts: Int32Array, cases: Int32Array): TfIdf {
  const eachRow: EachRow = (rows, visit) =>
    expandRows(words, spelling, rows, (row, ids, count) => visit(row, ids.subarray(0, count)));
  const spreadOfFragments = (rows: Int32Array): Spread => spreadOver(cases, rows, spelling.width, eachRow);
  const idf = inverseFrequencies(spreadOfFragments(texts), texts.length);
  const rowScale = new Float64Array(lineCount(words));
  expandRows(words, spelling, rowScale.keys(), (row, ids, count, values) => {
    let squares = 0;
    for (let i = 0; i < count; i++) squares += (values[ids[i]] * idf[ids[i]]) ** 2;
    rowScale[row] = inverseLength(squares);
  });
  const byWord = products(words, rowScale);
  const perWord = new Float64Array(words.width);
  return {
    idf,
    nameOf: (term) => spelling.names[term],
    rowsWithEach: (rows) => spreadOfFragments(rows).texts,
    gather(rows, factors, sums) {
      byWord.gather(rows, factors, perWord);
      sums.fill(0);
      for (let word = 0; word < perWord.length; word++) if (perWord[word]) addLine(spelling, word, perWord[word], sums);
    },
    apply(rows, weights, out) {
      for (let word = 0; word < perWord.length; word++) perWord[word] = dot(spelling, word, weights);
      byWord.apply(rows, perWord, out);
    },
  };
}

export function tfIdf(corpus: CorpusTexts, { channel, order, fragments }: Block, trainingRows: Int32Array): TfIdf {
  const { offsets, ids, values, width, nameOf } = termCounts(corpus, channel, order);
  const counts = shared(corpus, `damped ${channel} ${order}`, () => ({
    offsets,
    ids,
    values: values.map(damped),
    width,
  }));
  const texts = distinctTexts(corpus, trainingRows);
  if (!fragments) return ofTerms(counts, nameOf, texts, corpus.cases);
  const spelling = shared(corpus, `spelling ${channel}`, () => spell(width, nameOf));
  return ofFragments(counts, spelling, texts, corpus.cases);
}
