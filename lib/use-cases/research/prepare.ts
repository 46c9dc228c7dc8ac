import { InputError } from '../../errors.js';
import { isHearing } from '../../intake/corpus-cases.js';
import { meets } from '../../method/evaluate/columns.js';
import type { Condition } from '../../method/evaluate/options.js';
import type { PreparedCorpus } from '../../method/features/corpus.js';
import { prepareCorpus } from '../../method/features/prepare-corpus.js';
import type { CorpusRow, Unit } from '../../method/features/types.js';
import type { Language } from '../../method/languages/register.js';
import { textSettings } from '../../method/text/read.js';
import type { TextSettings } from '../../method/text/types.js';
import { toTextRows, type Unlabelled } from './examples.js';
import { loadBundledPack } from './packs.js';

export interface CorpusOptions extends Partial<Omit<TextSettings, 'formText'>> {
  language: Language;
  /** By default `utterance` if the rows have turns, otherwise `document`. */
  unit?: Unit;
  /** The contents of a LIWC `.dic` file, for the `decour` recipe. */
  dictionary?: string;
  /** Keeps only the rows whose metadata has these values. */
  where?: Condition;
  /** Reports that nobody has labelled, as they come in. The labelled rows may then all be false. */
  unlabelled?: readonly Unlabelled[];
}

const unitOf = (rows: CorpusRow[], { unit }: CorpusOptions): Unit => (isHearing(rows, unit) ? 'utterance' : 'document');

export function selectRows(rows: CorpusRow[], { where = {} }: CorpusOptions): CorpusRow[] {
  const met = meets(rows, where);
  return rows.filter((_, row) => met[row]);
}

/** Analyses rows with the language pack that this version ships. */
export function prepare(rows: CorpusRow[], options: CorpusOptions): PreparedCorpus {
  const { language, dictionary, unlabelled = [] } = options;
  const settings = { unit: unitOf(rows, options), text: textSettings(options), dictionary };
  if (unlabelled.length > 0 && settings.unit === 'utterance') {
    throw new InputError('Only a model of documents learns from unlabelled texts, and these rows are utterances.');
  }
  return prepareCorpus(rows, loadBundledPack(language), settings, { rows: toTextRows(unlabelled) });
}
