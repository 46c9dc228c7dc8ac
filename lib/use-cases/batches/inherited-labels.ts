// When a mended sheet changes a text, what was decided about the old text since passes to the new one.
import type { BatchRecord } from '../../records/batches.js';
import type { LabelEntry } from '../../records/reports.js';
import { getEntries, reportsAmong } from '../../store/data/entries.js';
import { memberIds } from '../../store/data/members.js';
import type { Store } from '../../store/data/store.js';
import { getText } from '../../store/data/texts.js';

/** The share of the shorter text's pairs of words that the longer must hold. Different stories share far fewer. */
const MIN_OVERLAP = 0.8;

function wordPairs(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.map((word, at) => `${word} ${words[at + 1]}`));
}

function overlap(a: Set<string>, b: Set<string>): number {
  return [...a].filter((pair) => b.has(pair)).length / Math.min(a.size, b.size);
}

/** The histories that the new rows start with, by id. An old text that resembles several new ones passes on nothing. */
export async function inheritedLabels(
  store: Store,
  { collection, replaces }: BatchRecord,
  texts: Map<string, string>,
): Promise<Map<string, LabelEntry[]>> {
  const inherited = new Map<string, LabelEntry[]>();
  if (!replaces) return inherited;
  const old = await getEntries(store, collection, await memberIds(store, { collection, id: replaces }));
  const decided = reportsAmong(old.values()).filter(
    ({ id, labels }) => !texts.has(id) && labels.some(({ batch }) => batch !== replaces),
  );
  if (decided.length === 0) return inherited;
  const fresh = [...texts].filter(([id]) => !old.has(id)).map(([id, text]) => ({ id, pairs: wordPairs(text) }));
  for (const report of decided) {
    const pairs = wordPairs((await getText(store, report))?.text ?? '');
    const heirs = fresh.filter((each) => overlap(each.pairs, pairs) >= MIN_OVERLAP);
    if (heirs.length === 1) inherited.set(heirs[0].id, report.labels);
  }
  return inherited;
}
