import { InputError } from '../../errors.js';
import { fold } from '../languages/fold.js';
import type { Lexeme } from './passage.js';

/** The entries of each word category. An entry that ends in `*` matches every word that starts so. */
export type Categories = Record<string, string[]>;

/** Reads the LIWC format: numbered categories between two `%` lines, then each entry with its categories' numbers. */
export function parseDictionary(contents: string, name = 'The dictionary'): Categories {
  const names = new Map<string, string>();
  const entries = new Map<string, string[]>();
  let section = 0;
  for (const [index, line] of contents.split(/\r\n?|\n/).entries()) {
    const fault = (cause: string): InputError => new InputError(`${name}, line ${index + 1}: ${cause}.`);
    const trimmed = line.trim();
    if (trimmed === '') continue;
    if (trimmed === '%') section++;
    else if (section === 0) throw fault('expected "%", with which a LIWC .dic file starts');
    else if (section === 1) {
      const [, number, category] = /^(\d+)\s+(\S+)/.exec(trimmed) ?? [];
      if (!category) throw fault('expected a number and the name of its category, or a second "%"');
      names.set(String(Number(number)), category);
    } else {
      const [entry, ...fields] = trimmed.split(trimmed.includes('\t') ? /\s*\t\s*/ : /\s+(?=\d)/);
      // LIWC's rules on neighbouring words, such as "<of>131/125", are not plain numbers and are passed over.
      for (const number of fields.flatMap((field) => field.split(' ')).filter((field) => /^\d+$/.test(field))) {
        const category = names.get(String(Number(number)));
        if (!category) throw fault(`category ${number} is not declared at the top of the file`);
        if (!entries.get(category)?.push(entry)) entries.set(category, [entry]);
      }
    }
  }
  if (entries.size === 0)
    throw new InputError(`${name} has no entries. Expected words and category numbers after the second "%".`);
  return Object.fromEntries(entries);
}

/** Finds a word's categories by its form or, failing that, its lemma. The longest matching entry decides, as in LIWC. */
export function categoriser(categories: Categories): (word: Lexeme) => string[] {
  const byEntry = new Map<string, string[]>();
  for (const [category, entries] of Object.entries(categories)) {
    for (const entry of new Set(entries.map(fold))) byEntry.set(entry, [...(byEntry.get(entry) ?? []), category]);
  }
  const find = (word: string): string[] | undefined => {
    let found = byEntry.get(word);
    for (let length = word.length; !found && length > 0; length--) found = byEntry.get(`${word.slice(0, length)}*`);
    return found;
  };
  return ({ form, lemma }) => find(fold(form)) ?? find(fold(lemma)) ?? [];
}
