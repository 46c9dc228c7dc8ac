import { groupBy, ranked } from '../../lib/method/languages/pack-source/counting.js';
import type { DictionaryForm, LemmaCounts } from '../../lib/method/languages/pack-source/source.js';
import type { GoldWord } from '../../lib/method/languages/pack-source/treebank.js';
import { MAX_ENDING_LENGTH } from '../../lib/method/text/lemmatize.js';
import { type Edit, type Entry, lemmaGroup } from '../../lib/method/text/pack-format.js';
import { normalise } from '../../lib/method/text/spelling.js';

/** With fewer occurrences than this, the tags that a word was seen with say too little. */
const MIN_FOR_TAGS = 4;
const MIN_FOR_SETTLED = 15;
const SETTLED_SHARE = 0.99;

const lower = (text: string): string => normalise(text).toLowerCase();

export function countLemmas(words: GoldWord[], least: number): LemmaCounts {
  const groups = [...groupBy(words, ({ upos }) => lemmaGroup(upos))];
  return new Map(
    groups.map(([group, all]) => [
      group,
      new Map(ranked(all.map(({ lemma }) => lower(lemma))).filter(([, count]) => count >= least)),
    ]),
  );
}

function editBetween(form: string, lemma: string): Edit {
  let shared = 0;
  while (shared < form.length && form[shared] === lemma[shared]) shared++;
  return [form.length - shared, lemma.slice(shared)];
}

/** What the treebanks and the dictionary say of each lower-case form. Where they differ on a lemma, the treebanks win. */
export function wordEntries(
  words: GoldWord[],
  dictionary: Iterable<DictionaryForm>,
  classNames: string[],
): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [form, uses] of groupBy(words, (word) => lower(word.form)))
    entries.set(form, treebankEntry(form, uses, classNames));
  const counts = countLemmas(words, 1);
  for (const [form, analyses] of groupBy(dictionary, (analysis) => analysis.form)) {
    const entry = entries.get(form) ?? { uncommon: true };
    entry.kinds = [...new Set(analyses.map(({ kind }) => kind))].sort().join('');
    if (entry.kinds !== 'U') entry.uncommon = undefined;
    // Of two equally frequent lemmas, "claro" is likelier for "clara" than the noun "clara".
    const adjectivesFirst = analyses.toSorted((a, b) => Number(b.kind === 'A') - Number(a.kind === 'A'));
    const offers = adjectivesFirst.flatMap(({ lemmas = {} }) => Object.entries(lemmas));
    const frequency = ([group, lemma]: [string, string]): number => counts.get(group)?.get(lemma) ?? 0;
    for (const [group, lemma] of offers.sort((a, b) => frequency(b) - frequency(a))) {
      entry.lemmas ??= {};
      entry.lemmas[group] ??= editBetween(form, lemma);
    }
    entries.set(form, entry);
  }
  return entries;
}

function treebankEntry(form: string, uses: GoldWord[], classNames: string[]): Entry {
  const lemmas: Record<string, Edit> = {};
  const commonestLemma = (some: GoldWord[]): Edit =>
    editBetween(form, ranked(some.map(({ lemma }) => lower(lemma)))[0][0]);
  const lemmatised = uses.filter(({ lemma }) => lemma !== '_');
  for (const [group, some] of groupBy(lemmatised, ({ upos }) => lemmaGroup(upos))) lemmas[group] = commonestLemma(some);
  for (const [name, some] of groupBy(lemmatised, ({ wordClass }) => wordClass)) {
    if (String(commonestLemma(some)) !== String(lemmas[lemmaGroup(some[0].upos)])) lemmas[name] = commonestLemma(some);
  }
  const entry: Entry = { lemmas };
  // Treebanks call "marroquí" and "Chinese" adjectives, and many a foreign name a noun.
  if (!uses.some((use) => use.upos !== 'PROPN' && use.upos !== 'X' && !/^\p{Lu}/u.test(use.form)))
    entry.uncommon = true;
  if (uses.length >= MIN_FOR_TAGS) {
    const tags = ranked(uses.map(({ upos }) => upos)).filter(([, count]) => count >= uses.length / 20);
    const isVerb = tags[0][0] === 'VERB' || tags[0][0] === 'AUX';
    entry.seen = [
      isVerb ? ranked(uses.map(({ wordClass }) => wordClass))[0][0] : tags[0][0],
      ...tags.slice(1, 2).map(([upos]) => upos),
    ].join(' ');
  }
  const plain = uses.filter((use) => !/^\p{Lu}/u.test(use.form));
  const [name, count] = ranked(plain.map(({ wordClass }) => wordClass))[0] ?? ['', 0];
  const isPunctuation = name === 'PUNCT' && count >= 0.9 * plain.length;
  if (isPunctuation || (count >= MIN_FOR_SETTLED && count >= SETTLED_SHARE * plain.length))
    entry.only = classNames.indexOf(name);
  return entry;
}

/** For words that are in no list: the edits that made the lemmas of other words with the same class and ending. */
export function endingEdits(words: GoldWord[]): Map<string, Edit[]> {
  const distinct = groupBy(
    words.filter(({ form, lemma }) => lemma !== '_' && /^\p{L}+$/u.test(form)),
    (word) => `${word.wordClass} ${lower(word.form)}`,
  );
  const examples = [...distinct.values()].flatMap(([{ form, lemma, wordClass }]) => {
    const edit = editBetween(lower(form), lower(lemma));
    const lengths = Array.from({ length: Math.min(MAX_ENDING_LENGTH, form.length - 1) }, (_, index) => index + 1);
    return lengths
      .filter((length) => length >= edit[0])
      .map((length) => ({ key: `${wordClass} ${lower(form).slice(-length)}`, edit: JSON.stringify(edit) }));
  });
  const edits = new Map<string, Edit[]>();
  for (const [key, some] of groupBy(examples, (example) => example.key)) {
    const likely = ranked(some.map(({ edit }) => edit)).filter(([, count]) => count >= Math.max(2, some.length / 12));
    if (likely.length > 0)
      edits.set(
        key,
        likely.slice(0, 4).map(([edit]) => JSON.parse(edit)),
      );
  }
  return edits;
}
