import type { KeyedHash } from '../../store/data/secret.js';

/** As it reads whatever the line endings and spacing of its file. */
export const unspaced = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

/**
 * Gives each row of one sheet an id from what it says, and never from where it stands. So a row keeps its id in a sheet
 * that was sorted, mended or saved again. Rows that say the same are told apart by counting them.
 */
export function rowIdMaker(hash: KeyedHash, kind: string): (...said: (string | number | undefined)[]) => string {
  const copies = new Map<string, number>();
  return (...said) => {
    const id = hash(
      kind,
      said.map((each) => unspaced(String(each ?? ''))),
    );
    const copy = (copies.get(id) ?? 0) + 1;
    copies.set(id, copy);
    return copy === 1 ? id : hash(id, copy);
  };
}
