/** Text with its line breaks, or a picture large enough to be a scanned page. */
export type Part = string | Uint8Array;

export interface OfficeDocument {
  parts: Part[];
  /** What stands at the top of the first page. */
  header: Part[];
}

/** Reads a document that another one embeds. */
export type OpenEmbedded = (name: string, bytes: Uint8Array) => Promise<Part[]>;

/** An eighth of an A4 page. Less is a crest or a signature. */
export const MIN_SCAN_SQUARE_CM = 75;

export const textIn = (parts: Part[]): string => parts.filter((part) => typeof part === 'string').join('');

/** A table's row. Cells of one line stand side by side; a longer cell is read to its end before the next. */
export function rowOf(cells: Part[][]): Part[] {
  const filled = cells.filter((cell) => cell.some((part) => typeof part !== 'string' || part.trim()));
  return filled.flatMap((cell, index) => {
    const line = cell.every((part) => typeof part === 'string') && cell.join('').trim();
    return line && !line.includes('\n') ? line + (index + 1 < filled.length ? '\t' : '\n') : cell;
  });
}
