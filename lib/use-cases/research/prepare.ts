import { isHearing } from '../../intake/corpus-cases.js';
import { meets } from '../../method/evaluate/columns.js';
import type { Condition } from '../../method/evaluate/options.js';
import { type PreparedCorpus, prepareCorpus } from '../../method/features/corpus.js';
import type { CorpusRow, Unit } from '../../method/features/types.js';
import type { Language } from '../../method/languages/register.js';
import { textSettings } from '../../method/text/read.js';
import type { TextSettings } from '../../method/text/types.js';
import { loadBundledPack } from './packs.js';

export interface CorpusOptions extends Partial<Omit<TextSettings, 'formText'>> {
  language: Language;
  /** By default `utterance` if the rows have turns, otherwise `document`. */
  unit?: Unit;
  /** The contents of a LIWC `.dic` file, for the `decour` recipe. */
  dictionary?: string;
  /** Keeps only the rows whose metadata has these values. */
  where?: Condition;
}

const unitOf = (rows: CorpusRow[], { unit }: CorpusOptions): Unit => (isHearing(rows, unit) ? 'utterance' : 'document');

export function selectRows(rows: CorpusRow[], { where = {} }: CorpusOptions): CorpusRow[] {
  const met = meets(rows, where);
  return rows.filter((_, row) => met[row]);
}

/** Analyses rows with the language pack that this version ships. */
export function prepare(rows: CorpusRow[], options: CorpusOptions): PreparedCorpus {
  const { language, dictionary } = options;
  const settings = { unit: unitOf(rows, options), text: textSettings(options), dictionary };
  return prepareCorpus(rows, loadBundledPack(language), settings);
}
