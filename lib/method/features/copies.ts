// Finds the texts of a corpus that are copies or near-copies of each other. It looks at no label.
import { type CorpusTexts, lengthOf, shared } from './corpus.js';
import { indices, lineCount } from './sparse.js';

/** Different people say the same few words, so shorter texts are never near-copies. */
export const MIN_COPY_LENGTH = 20;
/** The Jaccard similarity of two texts' runs of three words. Changing one word in ten leaves about 0.57. */
const MIN_SIMILARITY = 0.5;
/** A text is sketched by this many of its least hashes. */
const SKETCH_SIZE = 96;
/** Texts are compared if their sketches share two or three neighbouring hashes near the start. */
const BANDS = { widths: [2, 3], starts: 20 };
/** A band that many texts share is no sign of a copy, so each is compared only with this many of them. */
const MAX_COMPARED = 4;

/** Disjoint sets of rows. Each set is known by its least row. */
export class RowSets {
  private readonly parents: Int32Array;

  constructor(rows: number) {
    this.parents = indices(rows);
  }

  find(row: number): number {
    const { parents } = this;
    let at = row;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]];
    return at;
  }

  join(first: number, second: number): void {
    const [a, b] = [this.find(first), this.find(second)];
    this.parents[Math.max(a, b)] = Math.min(a, b);
  }

  /** Joins the rows that have the same key. */
  joinEqual(keys: readonly unknown[]): void {
    const firsts = new Map<unknown, number>();
    keys.forEach((key, row) => {
      if (key === undefined) return;
      if (firsts.has(key)) this.join(firsts.get(key) as number, row);
      else firsts.set(key, row);
    });
  }
}

const mixed = (hash: number, value: number): number => {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
};

function sketchesOf(corpus: CorpusTexts): Int32Array[] {
  const { offsets, lexemes } = corpus.words;
  const hashes = Int32Array.from(corpus.lexicon, ({ form }) =>
    [...form].reduce((hash, letter) => mixed(hash, letter.charCodeAt(0)), 1),
  );
  return Array.from({ length: lineCount(corpus.words) }, (_, row) => {
    const runs = new Int32Array(lengthOf(corpus, row) < MIN_COPY_LENGTH ? 0 : lengthOf(corpus, row) - 2);
    for (let i = 0, at = offsets[row]; i < runs.length; i++, at++)
      runs[i] = mixed(mixed(mixed(1, hashes[lexemes[at]]), hashes[lexemes[at + 1]]), hashes[lexemes[at + 2]]);
    runs.sort();
    let kept = 0;
    for (let i = 0; i < runs.length && kept < SKETCH_SIZE; i++)
      if (kept === 0 || runs[i] !== runs[kept - 1]) runs[kept++] = runs[i];
    return runs.slice(0, kept);
  });
}

/** The share of the least hashes of both texts together that each has. */
function similarity(first: Int32Array, second: Int32Array): number {
  let [common, seen] = [0, 0];
  for (let a = 0, b = 0; seen < SKETCH_SIZE && (a < first.length || b < second.length); seen++) {
    const difference = a === first.length ? 1 : b === second.length ? -1 : first[a] - second[b];
    if (difference === 0) common++;
    if (difference <= 0) a++;
    if (difference >= 0) b++;
  }
  return common / seen;
}

/** A number for each band of each row, `band * rows + row`. They are sorted, so rows that share a band are neighbours. */
function bandEntries(sketches: Int32Array[]): Float64Array {
  const entries = new Float64Array(sketches.length * BANDS.widths.length * BANDS.starts);
  let count = 0;
  sketches.forEach((sketch, row) => {
    for (const width of BANDS.widths) {
      for (let start = 0; start < BANDS.starts && start + width <= sketch.length; start++) {
        let band = width;
        for (let i = start; i < start + width; i++) band = mixed(band, sketch[i]);
        entries[count++] = (band >>> 0) * sketches.length + row;
      }
    }
  });
  return entries.subarray(0, count).sort();
}

function findCopies(corpus: CorpusTexts): Int32Array {
  const sketches = sketchesOf(corpus);
  const sets = new RowSets(sketches.length);
  sets.joinEqual(corpus.fingerprints);
  const entries = bandEntries(sketches);
  const bandOf = (at: number): number => Math.floor(entries[at] / sketches.length);
  entries.forEach((entry, at) => {
    const row = entry % sketches.length;
    for (let before = at - 1; before >= at - MAX_COMPARED && bandOf(before) === bandOf(at); before--) {
      const other = entries[before] % sketches.length;
      if (sets.find(other) !== sets.find(row) && similarity(sketches[row], sketches[other]) >= MIN_SIMILARITY)
        sets.join(row, other);
    }
  });
  return indices(sketches.length).map((row) => sets.find(row));
}

/** For each row, the first row that it is a copy or near-copy of, directly or through others. That may be itself. */
export const copiesIn = (corpus: CorpusTexts): Int32Array => shared(corpus, 'copies', () => findCopies(corpus));
