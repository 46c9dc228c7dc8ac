// The character fragments of each row, from its words and each word's fragments.
import { fragmentsOf } from './channels.js';
import { type EachLine, eachLineOf, IntList, indices, lineCount, type Sparse } from './sparse.js';

/**
 * A words-by-fragments matrix. Multiplying by it as needed takes a tenth of the memory and time of expanding each row.
 */
export interface Spelling extends Sparse {
  names: string[];
}

export function spell(words: number, nameOf: (word: number) => string): Spelling {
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

/** Up to this many entries, about 70 MB, the rows' fragments are worked out once and kept. */
const MAX_KEPT = 6_000_000;

function expanding(words: Sparse, { offsets, ids, width }: Spelling): EachLine {
  const sums = new Float64Array(width);
  const line = { ids: new Int32Array(width + 1), values: new Float64Array(width) };
  return (rows, visit) => {
    const { ids: present, values } = line;
    for (const row of rows) {
      let count = 0;
      for (let k = words.offsets[row]; k < words.offsets[row + 1]; k++) {
        const value = words.values[k];
        for (let f = offsets[words.ids[k]], end = offsets[words.ids[k] + 1]; f < end; f++) {
          present[count] = ids[f];
          count += Number(sums[ids[f]] === 0);
          sums[ids[f]] += value;
        }
      }
      for (let i = 0; i < count; i++) {
        values[i] = sums[present[i]];
        sums[present[i]] = 0;
      }
      visit(row, line, 0, count);
    }
  };
}

export function fragmentLines(words: Sparse, spelling: Spelling): EachLine {
  const expand = expanding(words, spelling);
  let most = 0;
  for (const word of words.ids) most += spelling.offsets[word + 1] - spelling.offsets[word];
  if (most > MAX_KEPT) return expand;
  const [offsets, ids, values] = [new Int32Array(words.offsets.length), new Int32Array(most), new Float64Array(most)];
  expand(indices(lineCount(words)), (row, line, _, count) => {
    ids.set(line.ids.subarray(0, count), offsets[row]);
    values.set(line.values.subarray(0, count), offsets[row]);
    offsets[row + 1] = offsets[row] + count;
  });
  return eachLineOf({ offsets, ids, values, width: spelling.width });
}
