// Shows a model's form text. The model has only hashes, so the wording is taken from texts that have it.
import { quoteFormPassage } from '../forms/form-text.js';
import { findPlainStatement } from '../forms/statement.js';
import type { Model } from './model.js';

export interface SetAside {
  /** How many of the training cases have the passage. */
  cases: number;
  /** Null if none of the texts that were looked at has it. */
  wording: string | null;
}

/** Looks at texts only until every passage has been found. */
export async function quoteFormText(
  { text: settings, language }: Model,
  texts: Iterable<string> | AsyncIterable<string>,
): Promise<SetAside[]> {
  const { formText = [] } = settings;
  const found = formText.map(({ cases }): SetAside => ({ cases, wording: null }));
  if (found.length === 0) return found;
  for await (const text of texts) {
    const statement = findPlainStatement(text, language, settings);
    for (const [index, each] of found.entries()) each.wording ??= quoteFormPassage(statement, formText[index]) ?? null;
    if (found.every(({ wording }) => wording)) break;
  }
  return found;
}
