import { fold } from '../../method/languages/fold.js';
import type { HeadingWords } from '../../method/languages/language.js';
import { inAnyLanguage } from '../../method/languages/register.js';
import type { FieldName } from '../../records/report-fields.js';
import { Refusal } from '../files/refusal.js';

/** A heading or a label without its case, accents and punctuation: `Nº_Atestado` is `no atestado`. */
export function plainName(name: string): string {
  return fold(name.normalize('NFKC').replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' '))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A column to look for. Of its patterns, the first that any heading matches decides. */
export interface Column {
  description: string;
  patterns: { test(plainHeading: string): boolean }[];
  /** What to do when the column is missing or doubled. */
  advice: string;
}

function column(description: string, advice: string, ...patterns: string[]): Column {
  return { description, advice, patterns: patterns.map((pattern) => new RegExp(`^(${pattern})$`)) };
}

const words = (name: keyof HeadingWords): string => inAnyLanguage(({ headings }) => headings[name]);

const OF = `( ${words('of')})?`;
const RENAME = 'Keep one such column.';

export const COLUMNS = {
  text: column(
    'text',
    'Give one column the heading "text", "texto" or "testo" (in a corpus, or name it with --text-column).',
    words('text'),
    `${words('text')}${OF} ${words('textOf')}|${words('textOf')} text`,
    words('statement'),
    words('content'),
    words('document'),
  ),
  label: column(
    'label',
    'Give one column the heading "label", "etiqueta" or "etichetta", or name it with --label-column.',
    words('label'),
    words('outcome'),
    words('labelQuestion'),
  ),
  id: column('id', RENAME, words('id')),
  group: column('group', 'Name one with --group-column.', words('group')),
  previousTurn: column('previous turn', RENAME, words('previousTurn')),
  turn: column('turn', RENAME, 'turn'),
  utterance: column('utterance', RENAME, 'utterance'),
  caseNumber: column(
    'case number',
    'Give one column the heading "case number", "atestado" or "numero pratica".',
    `case ${words('number')}`,
    `${words('number')}${OF} ${words('numberOf')}|${words('numberOf')} ${words('number')}`,
    words('case'),
    words('reference'),
  ),
  station: column('station', RENAME, words('station'), words('office')),
  offence: column('offence', RENAME, `(${words('type')}${OF} )?${words('offence')}( type)?`, words('offenceType')),
  reportDate: column('date', RENAME, words('reportDate')),
  grounds: column('grounds', RENAME, words('grounds')),
} satisfies Record<string, Column>;

/** The column of one of a report's details. A field that has no usual headings goes by its own name. */
export const fieldColumn = (name: FieldName): Column =>
  (COLUMNS as Record<string, Column>)[name] ?? namedOr(name, COLUMNS.id);

/** The column that the user named, or else the usual one. */
export function namedOr(name: string | undefined, usual: Column): Column {
  if (name === undefined) return usual;
  const wanted = plainName(name);
  return {
    description: `"${name}"`,
    patterns: [{ test: (heading) => heading === wanted }],
    advice: 'Check its heading.',
  };
}

/** The positions of the headings that suit the column best. */
export function candidates(headings: string[], { patterns }: Column): number[] {
  // A long cell is somebody's text, not a heading.
  const names = headings.map((heading) => (heading.length > 100 ? '' : plainName(heading)));
  const pattern = patterns.find((each) => names.some((name) => each.test(name)));
  return names.flatMap((name, index) => (pattern?.test(name) ? [index] : []));
}

/** The column's position, or -1. */
export function findColumn(headings: string[], wanted: Column): number {
  const found = candidates(headings, wanted);
  if (found.length <= 1) return found[0] ?? -1;
  const positions = found.map((index) => index + 1).join(' and ');
  throw new Refusal(
    'ambiguous',
    `Columns ${positions} could each be the ${wanted.description} column. ${wanted.advice}`,
  );
}

export function missingColumn({ description, advice }: Column): Refusal {
  return new Refusal('ambiguous', `No ${description} column was found. ${advice}`);
}

export function requireColumn(headings: string[], wanted: Column): number {
  const index = findColumn(headings, wanted);
  if (index < 0) throw missingColumn(wanted);
  return index;
}
