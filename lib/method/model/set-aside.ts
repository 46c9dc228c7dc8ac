// Shows a model's form text. The model has only hashes, so the wording is taken from texts that have it.
import { quoteFormPassage } from '../text/form-text/find.js';
import type { LanguagePack } from '../text/pack.js';
import { readText, textSettings } from '../text/read.js';
import type { Model } from './model.js';

export interface SetAside {
  /** How many of the training cases have the passage. */
  cases: number;
  /** Null if none of the texts that were looked at has it. */
  wording: string | null;
}

/** Looks at texts only until every passage has been found. */
export async function quoteFormText(
  { text: settings }: Model,
  pack: LanguagePack,
  texts: Iterable<string> | AsyncIterable<string>,
): Promise<SetAside[]> {
  const { formText = [] } = settings;
  const found = formText.map(({ cases }): SetAside => ({ cases, wording: null }));
  if (found.length === 0) return found;
  for await (const text of texts) {
    const reading = readText(text, pack, textSettings(settings));
    for (const [index, each] of found.entries())
      each.wording ??= quoteFormPassage(text, reading, formText[index]) ?? null;
    if (found.every(({ wording }) => wording)) break;
  }
  return found;
}
