import { fold } from '../../method/languages/fold.js';
import type { HeadingWords } from '../../method/languages/language.js';
import { inAnyLanguage } from '../../method/languages/register.js';
import type { ColumnRole } from '../../records/sheets.js';
import { COLUMN_ROLES } from '../../records/vocabulary.js';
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
  /** A heading that would be understood, for a message. */
  example?: string;
}

function column(description: string, example: string, ...patterns: string[]): Column {
  return { description, example, patterns: patterns.map((pattern) => new RegExp(`^(${pattern})$`)) };
}

const words = (name: keyof HeadingWords): string => inAnyLanguage(({ headings }) => headings[name]);

const OF = `( ${words('of')})?`;

export const COLUMNS = {
  text: column(
    'text',
    '"text", "texto" or "testo"',
    words('text'),
    `${words('text')}${OF} ${words('textOf')}|${words('textOf')} text`,
    `${words('statement')}(${OF} (${words('content')}|${words('textOf')}))?`,
    `(${words('text')}|${words('content')})${OF} (${words('content')}|${words('textOf')})`,
    words('content'),
    words('document'),
  ),
  label: column(
    'label',
    '"label", "etiqueta" or "etichetta"',
    words('label'),
    words('outcome'),
    words('labelQuestion'),
  ),
  id: column('id', '"id"', words('id')),
  reportId: column('report id', '"report id"', words('reportId'), words('id')),
  group: column('group', '"group"', words('group')),
  previousTurn: column('previous turn', '"previous turn"', words('previousTurn')),
  turn: column('turn', '"turn"', words('turn')),
  utterance: column('utterance', '"utterance"', words('utterance')),
  caseNumber: column(
    'case number',
    '"case number", "atestado" or "numero pratica"',
    `case ${words('number')}`,
    `${words('number')}${OF} ${words('numberOf')}|${words('numberOf')} ${words('number')}`,
    words('case'),
    words('reference'),
    words('counter'),
  ),
  station: column('station', '"station"', words('station'), words('office')),
  offence: column('offence', '"offence"', `(${words('type')}${OF} )?${words('offence')}( type)?`, words('offenceType')),
  reportDate: column('date', '"date"', words('reportDate'), words('date')),
  grounds: column('grounds', '"grounds"', words('grounds'), words('reason')),
} satisfies Record<string, Column>;

/** Headings under which 1, 2, 3 only count the rows. `#` has no plain name, like a missing heading. */
export const COUNTER: Column = column('counter', '', `|${words('counter')}|${words('position')}|${words('reference')}`);

/** Stands for the key column of a table in which no heading is known. */
export const ANY_COLUMN: Column = { description: 'filled', patterns: [{ test: Boolean }] };

/** The column that has a role. A report's field that has no usual headings goes by its own name. */
export const fieldColumn = (role: ColumnRole): Column => (COLUMNS as Record<string, Column>)[role] ?? named(role);

export function named(heading: string): Column {
  const wanted = plainName(heading);
  return { description: `"${heading}"`, patterns: [{ test: (each) => each === wanted }] };
}

// A long cell is somebody's text, not a heading.
export const isProse = (cell: string): boolean => cell.length > 100;

/** How surely a heading names the column: 0 is the surest, and Infinity not at all. */
export function rankOf(heading: string, { patterns }: Column): number {
  const name = isProse(heading) ? undefined : plainName(heading);
  const rank = name === undefined ? -1 : patterns.findIndex((pattern) => pattern.test(name));
  return rank < 0 ? Infinity : rank;
}

/** The positions of the headings that suit the column best, of those that are allowed. */
export function candidates(headings: string[], wanted: Column, isAllowed = (_at: number): boolean => true): number[] {
  const ranks = headings.map((heading, at) => {
    const rank = rankOf(heading, wanted);
    return rank < Infinity && isAllowed(at) ? rank : Infinity;
  });
  const best = ranks.reduce((least, rank) => Math.min(least, rank), Infinity);
  return ranks.flatMap((rank, at) => (rank === best && rank < Infinity ? [at] : []));
}

export class MissingColumn extends Refusal {
  constructor({ description, example }: Column) {
    const advice = example
      ? `Give one column the heading ${example}, or choose it in the preview or with --column.`
      : 'Check its heading.';
    const role = COLUMN_ROLES.find((each) => fieldColumn(each).description === description);
    super('ambiguous', `No ${description} column was found. ${advice}`, [
      role ? { code: 'no-column', values: { role } } : { code: 'no-chosen-column' },
    ]);
  }
}
