import { formatOf, refuseBinary } from '../files/format.js';
import { Refusal } from '../files/refusal.js';
import type { InputFile } from '../files/types.js';
import type { Table } from './grid.js';
import type { Column } from './headings.js';
import { readJson } from './json.js';

/** Reads any kind of table. The key column is one that it must have: it shows where the header is. */
export async function readTable(file: InputFile, key: Column): Promise<Table> {
  const format = formatOf(file);
  if (format === 'xlsx') return (await import('./xlsx.js')).readXlsx(file.bytes, key);
  if (!['csv', 'json', 'text'].includes(format)) {
    throw new Refusal('unsupported-format', { code: 'not-a-table' });
  }
  const { decodeText } = await import('../files/decode.js');
  const text = refuseBinary(decodeText(file.bytes));
  if (text.trim() === '') throw new Refusal('no-text', { code: 'empty-file' });
  const isJson = format === 'json' || (format === 'text' && /^\s*[[{]/.test(text));
  return isJson ? readJson(text, key) : (await import('./csv.js')).readCsv(text, key);
}
