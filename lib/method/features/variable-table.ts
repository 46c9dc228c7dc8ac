import { oncePerLanguage } from '../languages/register.js';
import { type CorpusTexts, lexemesOfRow, shared } from './corpus.js';
import { type Categories, categoriser, parseDictionary } from './dictionary.js';
import { type Sparse, sparseOf, transpose } from './sparse.js';
import { termCounts } from './term-counts.js';
import {
  DENOMINATORS,
  STATISTICS,
  statisticsOf,
  type Transform,
  transformed,
  type Variable,
  type VariableKind,
} from './variables.js';

/** All the counts of one kind in a corpus. */
export interface Source {
  kind: VariableKind;
  byRow: Sparse;
  byTerm: Sparse;
  nameOf(term: number): string;
}

/** A variable, by its place in a source. */
export interface Column {
  source: Source;
  term: number;
  transform: Transform;
}

export const variableOf = ({ source, term, transform }: Column): Variable => ({
  kind: source.kind,
  term: source.nameOf(term),
  transform,
});

const sourceOf = (kind: VariableKind, byRow: Sparse, nameOf: Source['nameOf']): Source => ({
  kind,
  byRow,
  byTerm: transpose(byRow),
  nameOf,
});

export function ngramSource(corpus: CorpusTexts, kind: 'lemma' | 'tag', order: number): Source {
  const counts = termCounts(corpus, kind, order);
  return shared(corpus, `source ${kind} ${order}`, () => sourceOf(kind, counts, counts.nameOf));
}

const rowStatistics = (corpus: CorpusTexts): ReturnType<typeof statisticsOf>[] =>
  shared(corpus, 'statistics', () =>
    corpus.fingerprints.map((_, row) => statisticsOf(lexemesOfRow(corpus, row), corpus.sentences[row])),
  );

/** Its terms are numbered as `STATISTICS` is. */
export function statisticSource(corpus: CorpusTexts): Source {
  return shared(corpus, 'source statistic', () => {
    const lines = rowStatistics(corpus).map((row) => STATISTICS.map((name) => row[name]).entries());
    return sourceOf('statistic', sparseOf(lines, STATISTICS.length), (term) => STATISTICS[term]);
  });
}

const builtInCategories = oncePerLanguage(
  ({ categories }): Categories =>
    Object.fromEntries(Object.entries(categories).map(([category, entries]) => [category, entries.split(' ')])),
);

export const categoriesOf = ({ dictionary, language }: CorpusTexts): Categories =>
  dictionary === undefined ? builtInCategories(language) : parseDictionary(dictionary);

export function categorySource(corpus: CorpusTexts): Source {
  return shared(corpus, 'source category', () => {
    const categories = categoriesOf(corpus);
    const names = Object.keys(categories);
    const categorise = categoriser(categories);
    const terms = new Map(corpus.lexicon.map((word) => [word, categorise(word).map((name) => names.indexOf(name))]));
    const lines = corpus.fingerprints.map((_, row) => {
      const counts = new Float64Array(names.length);
      for (const word of lexemesOfRow(corpus, row)) for (const term of terms.get(word) ?? []) counts[term]++;
      return counts.entries();
    });
    return sourceOf('category', sparseOf(lines, names.length), (term) => names[term]);
  });
}

function denominatorsOf(corpus: CorpusTexts, kind: VariableKind): Float64Array {
  return shared(corpus, `denominators ${kind}`, () =>
    Float64Array.from(rowStatistics(corpus), (row) => row[DENOMINATORS[kind]]),
  );
}

/** A line for each column, holding its values at the positions of `rows`. */
export function tabulate(corpus: CorpusTexts, columns: Column[], rows: Int32Array): Sparse {
  const positions = new Int32Array(corpus.fingerprints.length).fill(-1);
  for (let i = 0; i < rows.length; i++) positions[rows[i]] = i;
  const most = columns.reduce(
    (total, { source, term }) => total + source.byTerm.offsets[term + 1] - source.byTerm.offsets[term],
    0,
  );
  const table = {
    offsets: new Int32Array(columns.length + 1),
    ids: new Int32Array(most),
    values: new Float64Array(most),
  };
  const denominatorsByKind = new Map<VariableKind, Float64Array>();
  let size = 0;
  for (let j = 0; j < columns.length; j++) {
    const { source, term, transform } = columns[j];
    const { offsets, ids, values } = source.byTerm;
    const denominators = denominatorsByKind.get(source.kind) ?? denominatorsOf(corpus, source.kind);
    denominatorsByKind.set(source.kind, denominators);
    for (let k = offsets[term], end = offsets[term + 1]; k < end; k++) {
      if (positions[ids[k]] < 0) continue;
      table.ids[size] = positions[ids[k]];
      table.values[size++] = transformed(transform, values[k], denominators[ids[k]]);
    }
    table.offsets[j + 1] = size;
  }
  return { ...table, width: rows.length };
}
