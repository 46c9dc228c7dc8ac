import { Refusal } from './refusal.js';
import type { InputFile } from './types.js';

export type Format = 'pdf' | 'docx' | 'xlsx' | 'csv' | 'json' | 'xml' | 'text';

const IMAGE_ADVICE = 'This is an image. Run text recognition (OCR) on it, and send the text or a searchable PDF.';
const SAVE_AS = 'Save a report as DOCX, PDF or TXT, and a table as XLSX or CSV.';

/** Signatures, as they read in Latin-1. */
const IMAGE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif))/s;
const OLD_OFFICE = '\xd0\xcf\x11\xe0';
const RICH_TEXT = /^(\xef\xbb\xbf)?\s*(\{\\rtf|<!doctype html|<html)/i;

const TEXT_FORMATS = new Map<string, Format>([
  ['csv', 'csv'],
  ['tsv', 'csv'],
  ['tab', 'csv'],
  ['json', 'json'],
  ['jsonl', 'json'],
  ['ndjson', 'json'],
  ['xml', 'xml'],
]);

/** Binary formats are known by their content, whatever the file is called; kinds of text by the name's ending. */
export function formatOf({ name, bytes }: InputFile): Format {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const head = buffer.toString('latin1', 0, 1024);
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  if (head.startsWith('%PDF-') || (extension === 'pdf' && head.includes('%PDF-'))) return 'pdf';
  if (head.startsWith('PK\x03\x04')) return zippedFormat(buffer);
  if (head.startsWith(OLD_OFFICE)) throw oldOfficeRefusal(buffer);
  if (IMAGE.test(head)) throw new Refusal('unsupported-format', IMAGE_ADVICE);
  if (RICH_TEXT.test(head) || extension === 'eml') {
    throw new Refusal('unsupported-format', `RTF, web pages and e-mails are not read. ${SAVE_AS}`);
  }
  if (['pdf', 'docx', 'xlsx'].includes(extension)) {
    throw new Refusal(
      'damaged',
      `The name says ${extension.toUpperCase()}, but the content is not. Save or export it again.`,
    );
  }
  return TEXT_FORMATS.get(extension) ?? 'text';
}

/** Whether it may be a PDF or a zip, whose size says little about the work of reading it. */
export function isPacked(bytes: Uint8Array): boolean {
  const head = Buffer.from(bytes.subarray(0, 1024));
  return head.includes('%PDF-') || head.includes('PK\x03\x04');
}

/** Control characters other than tabs, line and page breaks, and the end-of-file mark of DOS, mean binary data. */
export function refuseBinary(text: string): string {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  if (/[\0-\x06\x0e-\x19]/.test(text))
    throw new Refusal(
      'unsupported-format',
      `This is not a text file: it holds control characters such as NUL. ${SAVE_AS}`,
    );
  return text;
}

function zippedFormat(buffer: Buffer): Format {
  if (buffer.includes('word/document')) return 'docx';
  if (buffer.includes('xl/workbook.xml')) return 'xlsx';
  throw new Refusal('unsupported-format', `Archives and OpenDocument files are not read. ${SAVE_AS}`);
}

/** Office wraps a password-protected DOCX or XLSX in the container of its old formats. */
function oldOfficeRefusal(buffer: Buffer): Refusal {
  return buffer.includes('EncryptedPackage', 0, 'utf16le')
    ? new Refusal('encrypted', 'The file is protected by a password. Save a copy without one.')
    : new Refusal('unsupported-format', `The old Office formats (.doc, .xls) are not read. ${SAVE_AS}`);
}
