import { LIMITS } from '../files/limits.js';
import { Refusal, refuseAbove } from '../files/refusal.js';
import type { Table } from './grid.js';
import { ANY_COLUMN, type Column, candidates, plainName } from './headings.js';

type Fields = Record<string, unknown>;
interface Item {
  row: number;
  value: unknown;
}

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Reads JSON Lines, one object, a list of objects, or an object that wraps one such list. */
export function readJson(text: string, key: Column): Table {
  refuseHugeStructure(text);
  const whole = parsed(text);
  return tabulate(whole === undefined ? lines(text) : listed(whole, key), key);
}

/** `JSON.parse` has no limits, and a few megabytes of brackets become gigabytes of objects. */
function refuseHugeStructure(text: string): void {
  const structure = /["[\]{},:\n]/g;
  const stringEnd = /["\\\n]/g;
  /** For each open object or list, its fields so far. */
  const open: number[] = [];
  let [values, containers] = [0, 0];
  while (structure.test(text)) {
    const mark = text[structure.lastIndex - 1];
    if (mark === '"') {
      stringEnd.lastIndex = structure.lastIndex;
      while (stringEnd.test(text) && text[stringEnd.lastIndex - 1] === '\\') stringEnd.lastIndex++;
      structure.lastIndex = stringEnd.lastIndex || text.length;
    } else if (mark === '[' || mark === '{') {
      refuseAbove(LIMITS.nesting, open.push(0), 'levels of nesting');
      refuseAbove(4 * LIMITS.rows, ++containers, 'objects and lists');
    } else if (mark === ']' || mark === '}') open.pop();
    else if (mark === ':' && open.length > 0)
      refuseAbove(LIMITS.columns, ++open[open.length - 1], 'fields in an object');
    else refuseAbove(LIMITS.cells, ++values, 'values');
  }
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function lines(text: string): Item[] {
  const filled = text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? [{ row: index + 1, line }] : []));
  refuseAbove(LIMITS.rows, filled.length, 'rows');
  const items = filled.map(({ row, line }) => ({ row, value: parsed(line) }));
  const isOneDocument = /^\s*(\[|\{\s*[\r\n])/.test(text);
  if (!isOneDocument) return items;
  throw new Refusal('damaged', { code: 'invalid-json' });
}

function listed(whole: unknown, key: Column): Item[] {
  const isWrapper = isObject(whole) && !Array.isArray(whole) && keyFields(whole, key).length === 0;
  const lists = (isWrapper ? Object.values(whole) : [whole]).filter((value) => Array.isArray(value));
  const values: unknown[] = lists.length === 1 ? lists[0] : [whole];
  refuseAbove(LIMITS.rows, values.length, 'rows');
  return values.map((value, index) => ({ row: index + 1, value }));
}

function tabulate(items: Item[], key: Column): Table {
  const table: Table = { headings: [], rows: [], faults: [] };
  const columnOf = columnFinder(table.headings, items.length);
  for (const { row, value } of items) {
    if (!isObject(value) || Array.isArray(value)) {
      table.faults.push({ row, fault: { code: 'not-an-object' } });
      continue;
    }
    const cells: string[] = [];
    for (const [name, field] of Object.entries(value)) {
      cells[columnOf(name)] = isObject(field) ? JSON.stringify(field) : String(field ?? '');
    }
    if (hasNestedKey(value, key))
      table.faults.push({ row, fault: { code: 'not-a-string' }, message: `the ${key.description} is not a string` });
    else table.rows.push({ row, cells });
  }
  return table;
}

const keyFields = (fields: Fields, key: Column): number[] =>
  key === ANY_COLUMN ? [] : candidates(Object.keys(fields), key);

function hasNestedKey(fields: Fields, key: Column): boolean {
  const values = Object.values(fields);
  return values.some(isObject) && keyFields(fields, key).some((index) => isObject(values[index]));
}

/** Gives each field name a column, adding headings as they appear. `Text` and `text` share one. */
function columnFinder(headings: string[], rows: number): (name: string) => number {
  const columns = new Map<string, number>();
  const plainHeadings: string[] = [];
  return (name) => {
    const known = columns.get(name);
    if (known !== undefined) return known;
    const plain = plainName(name);
    const column = plainHeadings.includes(plain) ? plainHeadings.indexOf(plain) : plainHeadings.push(plain) - 1;
    headings[column] ??= name.trim();
    columns.set(name, column);
    refuseAbove(LIMITS.columns, columns.size, 'field names');
    refuseAbove(LIMITS.cells, headings.length * rows, 'values');
    return column;
  };
}
