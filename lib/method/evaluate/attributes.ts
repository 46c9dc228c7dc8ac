// Sorts rows into groups by a column's values. Every row ends in exactly one group.
import { fold } from '../languages/fold.js';
import { inAnyLanguage } from '../languages/register.js';

/** Something about a complainant, or about who took the report, by which flags are compared. Never a feature. */
export interface Attribute {
  name: string;
  /** Its heading in sheets, if that is not its name. */
  column?: string;
  /** Where each band of numbers but the first starts. */
  bands?: number[];
  /** Its values are members of staff, whose gaps never hold a model. */
  staff?: boolean;
}

export interface Group {
  /** Empty for the rows with no value. `#3` stands for a value that could be a name. */
  value: string;
  /** It holds all values that are too rare to show. */
  pooled?: true;
  positions: number[];
}

/** A value that so many cases share is no one case's number, and no complainant's name. */
const MIN_CASES = 10;
const MAX_GROUPS = 30;
/** A longer value is free text, which a card must not hold. */
export const MAX_VALUE_LENGTH = 60;
const AGE_BANDS = [18, 30, 45, 65];
const OF_AGE = /(?<![a-z])(age|edad|eta|anos|anni)(?![a-z])/;
/** Columns whose values may be people however many cases they have, such as officers. */
const OF_PEOPLE = new RegExp(
  `(?<![a-z])${inAnyLanguage(({ headings }) => `${headings.person}|^${headings.group}$`)}(?![a-z])`,
);

const plain = (text: string): string =>
  fold(text)
    .replace(/[\s_-]+/g, ' ')
    .trim();
const wordsOf = (heading: string): string => plain(heading.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '));

export const isOfStaff = ({ name, column = name, staff }: Attribute): boolean =>
  staff ?? [name, column].some((heading) => OF_PEOPLE.test(wordsOf(heading)));

export const attributeOf = (heading: string, declared: Attribute[]): Attribute | undefined =>
  declared.find(({ name, column = name }) => [name, column].some((each) => plain(each) === plain(heading)));

/** The filled cells of the declared columns, by the attributes' names. */
export function pickAttributes(
  cells: Record<string, string | undefined>,
  declared: Attribute[] = [],
): Record<string, string> {
  return Object.fromEntries(
    Object.entries(cells).flatMap(([heading, value]) => {
      const attribute = attributeOf(heading, declared);
      return attribute && value?.trim() ? [[attribute.name, value.trim().slice(0, MAX_VALUE_LENGTH)]] : [];
    }),
  );
}

export function groupBy(values: string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  values.forEach((value, i) => {
    if (positions.has(value)) positions.get(value)?.push(i);
    else positions.set(value, [i]);
  });
  return positions;
}

/** `34`, `34,5` and `34 años`, but not `18-29`. NaN for anything else. */
const numberIn = (value: string): number =>
  Number(/^(\d{1,4}(?:[.,]\d+)?)\s*\p{L}*$/u.exec(value)?.[1].replace(',', '.'));

/** Where bands start, if the column is one of numbers. Those of ages are fixed, so that runs can be compared. */
function edgesOf(numbers: number[], filled: number, { name, column = name, bands }: Attribute): number[] | undefined {
  if (bands) return bands;
  const sorted = numbers.filter(Number.isFinite).sort((a, b) => a - b);
  if (sorted.length < 0.8 * filled || sorted.length === 0) return undefined;
  if (OF_AGE.test(wordsOf(`${name} ${column}`))) return AGE_BANDS;
  if (new Set(sorted).size <= 10) return undefined;
  return [...new Set([1, 2, 3].map((quarter) => Math.round(sorted[Math.floor((quarter * sorted.length) / 4)])))];
}

function bandName(from: number | undefined, to: number | undefined, areWhole: boolean): string {
  if (from === undefined) return to === undefined ? '≥ 0' : `< ${to}`;
  return to === undefined ? `≥ ${from}` : `${from}–${areWhole ? to - 1 : `<${to}`}`;
}

/** A band with too few cases joins the next, and the last one the one before. */
function inBands(numbers: number[], edges: number[], isEnough: (positions: number[]) => boolean): Group[] {
  const within = (from = -Infinity, to = Infinity): number[] =>
    [...numbers.keys()].filter((i) => numbers[i] >= from && numbers[i] < to);
  const kept: number[] = [];
  for (const edge of edges) if (isEnough(within(kept.at(-1), edge)) && isEnough(within(edge))) kept.push(edge);
  const areWhole = [...numbers, ...edges].every((each) => Number.isNaN(each) || Number.isInteger(each));
  return [undefined, ...kept].map((from, at) => ({
    value: bandName(from, kept[at], areWhole),
    positions: within(from, kept[at]),
  }));
}

/** `cases` has each row's case. Values that differ only in capitals, accents or spacing are one. */
export function groupsOf(values: string[], cases: number[], attribute: Attribute): Group[] {
  const isEnough = (positions: number[]): boolean => new Set(positions.map((i) => cases[i])).size >= MIN_CASES;
  const isStaff = isOfStaff(attribute);
  const numbers = values.map(numberIn);
  const edges = isStaff ? undefined : edgesOf(numbers, values.filter(Boolean).length, attribute);
  const bands = edges ? inBands(numbers, edges, isEnough).filter(({ positions }) => isEnough(positions)) : [];
  const named = [...groupBy(values.map(plain))]
    .filter(
      ([key, positions]) =>
        key && key.length <= MAX_VALUE_LENGTH && isEnough(positions) && !(edges && numbers[positions[0]] >= 0),
    )
    .sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1))
    .slice(0, MAX_GROUPS)
    .map(([, positions], at) => ({
      value: isStaff ? `#${at + 1}` : commonest(positions.map((i) => values[i])),
      positions,
    }));
  const placed = new Set([...bands, ...named].flatMap(({ positions }) => positions));
  const rest = (isFilled: boolean): number[] =>
    [...values.keys()].filter((i) => !placed.has(i) && Boolean(values[i]) === isFilled);
  const groups: Group[] = [
    ...bands,
    ...named,
    { value: '(other)', pooled: true, positions: rest(true) },
    { value: '', positions: rest(false) },
  ];
  return groups.filter(({ positions }) => positions.length > 0);
}

const commonest = (spellings: string[]): string =>
  [...groupBy(spellings)].sort(([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1))[0][0];
