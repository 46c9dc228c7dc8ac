// Looks for a case in a sheet that could not be read as a table.
import { comparable, isBareNumber } from '../records/cases.js';
import { LIMITS } from './files/limits.js';

/** Shorter texts and numbers are in any sheet by chance. */
const MIN_LETTERS = 25;
const MIN_DIGITS = 5;

/** Plain letters and digits only, which read the same in any quoting and, nearly, in any encoding. */
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]+/g, '');

async function contentOf(bytes: Uint8Array): Promise<string> {
  if (bytes[0] === 0x50 && bytes[1] === 0x4b) {
    const parts = (await import('./files/zip.js')).unzip(bytes, /\.xml$/, LIMITS.corpusBytes * 4);
    return [...parts.values()]
      .join('\n')
      .replace(/<\/(si|c)>/g, '\n')
      .replace(/<[^>]*>|&#?\w+;|_x000D_/g, '');
  }
  const text = (await import('./files/decode.js')).decodeText(bytes);
  return /^\s*[[{]/.test(text) ? text.replaceAll('\\/', '/').replace(/\\(u[\da-f]{4}|[nrt])/gi, ' ') : text;
}

/** Whether a file holds one of the texts, or the case number in a cell of its own. */
export function sheetSearch(texts: string[], caseNumber = ''): (bytes: Uint8Array) => Promise<boolean> {
  const passages = texts.map(lettersOf).filter(({ length }) => length >= MIN_LETTERS);
  const number = isBareNumber(caseNumber) && caseNumber.length < MIN_DIGITS ? '' : comparable(caseNumber);
  return async (bytes) => {
    // A damaged archive can hold anything.
    const content = await contentOf(bytes).catch(() => undefined);
    if (content === undefined) return true;
    const letters = lettersOf(content);
    if (passages.some((passage) => letters.includes(passage))) return true;
    return !!number && content.split(/[,;|\t\r\n"]/).some((cell) => cell.length < 300 && comparable(cell) === number);
  };
}
