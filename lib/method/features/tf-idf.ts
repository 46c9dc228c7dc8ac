import { MIN_CASES, type Spread, spreadOver } from './cases.js';
import { type Channel, damped } from './channels.js';
import { type CorpusTexts, shared } from './corpus.js';
import { fragmentLines, type Spelling, spell } from './fragments.js';
import { addLine, dot, type EachLine, eachLineOf, indices, lineCount, linesWithEach, type Sparse } from './sparse.js';
import { distinctTexts, termCounts } from './term-counts.js';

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

function inverseFrequencies({ texts, cases }: Spread, total: number): Float64Array {
  const termsByCount = new Int32Array(total + 1);
  for (let term = 0; term < texts.length; term++) if (cases[term] >= MIN_CASES) termsByCount[texts[term]]++;
  const byCount = new Float64Array(total + 1);
  for (let count = total, terms = termsByCount[total]; count > 0 && terms <= MAX_TERMS; terms += termsByCount[--count])
    byCount[count] = 1 + Math.log((1 + total) / (1 + count));
  const idf = new Float64Array(texts.length);
  for (let term = 0; term < texts.length; term++) if (cases[term] >= MIN_CASES) idf[term] = byCount[texts[term]];
  return idf;
}

type Products = Pick<TfIdf, 'gather' | 'apply'>;

function products(counts: Sparse, rowScale: Float64Array): Products {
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

/** A product with the fragments of the rows, as one with their words and one with each word's fragments. */
function throughSpelling(byWord: Products, spelling: Spelling): Products {
  const perWord = new Float64Array(lineCount(spelling));
  return {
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

interface Terms {
  counts: Sparse;
  spelling?: Spelling;
  width: number;
  eachRow: EachLine;
  nameOf(term: number): string;
}

function termsOf(corpus: CorpusTexts, { channel, order, fragments }: Block): Terms {
  const { offsets, ids, values, width, nameOf } = termCounts(corpus, channel, order);
  const counts = { offsets, ids, values: values.map(damped), width };
  if (!fragments) return { counts, width, eachRow: eachLineOf(counts), nameOf };
  const spelling = spell(width, nameOf);
  const eachRow = fragmentLines(counts, spelling);
  return { counts, spelling, width: spelling.width, eachRow, nameOf: (term) => spelling.names[term] };
}

export function tfIdf(corpus: CorpusTexts, block: Block, trainingRows: Int32Array): TfIdf {
  const { counts, spelling, width, eachRow, nameOf } = shared(corpus, JSON.stringify(block), () =>
    termsOf(corpus, block),
  );
  const texts = distinctTexts(corpus, trainingRows);
  const idf = inverseFrequencies(spreadOver(corpus.cases, texts, width, eachRow), texts.length);
  const rowScale = new Float64Array(lineCount(counts));
  eachRow(indices(rowScale.length), (row, { ids, values }, from, to) => {
    let squares = 0;
    for (let k = from; k < to; k++) {
      const value = values[k] * idf[ids[k]];
      squares += value * value;
    }
    rowScale[row] = squares > 0 ? 1 / Math.sqrt(squares) : 0;
  });
  const ofCounts = products(counts, rowScale);
  return {
    idf,
    nameOf,
    rowsWithEach: (rows) => linesWithEach(eachRow, rows, width),
    ...(spelling ? throughSpelling(ofCounts, spelling) : ofCounts),
  };
}
