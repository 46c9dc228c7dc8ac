import { type Command, InvalidArgumentError, Option } from 'commander';
import { LOCALES } from '../../i18n/locale.js';
import { hyphenated } from '../../records/report-fields.js';
import type { SheetOptions } from '../../records/sheets.js';
import { COLUMN_ROLES } from '../../records/vocabulary.js';

/** The options of every command that reads a corpus. They parse to a `CorpusColumns`. */
export function withCorpusColumns(command: Command): Command {
  return command
    .option('--text-column <name>', 'the column that holds the text')
    .option('--label-column <name>', 'the column that holds the label')
    .option('--group-column <name>', 'the column whose rows must share a fold')
    .option('--false-label <value>', 'the label value that marks a false statement');
}

export const withColumnRoles = (command: Command): Command =>
  command.option(
    '--column <role=heading>',
    'read this column of a sheet as that, such as case-number=Ref or text=#3; repeat it for more',
    columnRoles,
  );

/** A parser for `--column role=heading`, which may be given several times. An empty heading reads no column as that. */
function columnRoles(value: string, earlier: SheetOptions['columns']): SheetOptions['columns'] {
  const [, typed, heading] = /^([^=]*)=(.*)$/s.exec(value) ?? [];
  const role = COLUMN_ROLES.find((each) => [each, hyphenated(each)].includes(typed));
  if (!role)
    throw new InvalidArgumentError(
      `Expected role=heading, where the role is one of ${COLUMN_ROLES.map(hyphenated).join(', ')}.`,
    );
  return { ...earlier, [role]: heading || null };
}

/** A parser for an option that takes a whole number in a range. */
export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): (value: string) => number {
  return (value) => {
    const number = /^\d+$/.test(value) ? Number(value) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number, ${range}.`);
  };
}

export const documentLanguage = (byDefault: string): Option =>
  new Option('--language <code>', `the language of the document (default: ${byDefault})`).choices(LOCALES);
