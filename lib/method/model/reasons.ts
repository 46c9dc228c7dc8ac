// A score's log-odds, added up in two ways that a lay reader can follow: by sentence, and by plain group of words.
import { categoriser } from '../features/dictionary.js';
import type { Lexeme, Passage } from '../features/passage.js';
import type { Span } from '../forms/span.js';
import { type Language, oncePerLanguage } from '../languages/register.js';
import { type Explainer, QUESTION_FEATURE } from '../recipes/common/recipe.js';
import { sum } from '../solvers/numbers.js';

/** The built-in word categories that are shown, the first to match taking the word. */
const CATEGORIES = ['negation', 'doubt', 'memory', 'perception', 'speech', 'motion', 'time', 'money', 'self'] as const;

export const REASON_GROUPS = [
  ...CATEGORIES,
  'small-words',
  'punctuation',
  'other-words',
  'length',
  'question',
] as const;
export type ReasonGroup = (typeof REASON_GROUPS)[number];

export interface GroupPart {
  /** Words of the group; for `length`, all words. */
  count: number;
  logOdds: number;
}

export type GroupParts = Partial<Record<ReasonGroup, GroupPart>>;

/** Each list adds up to the same: `start` plus `groups`, or `start` plus `sentences` and `wholeText`, is the log-odds. */
export interface Reasons {
  /** The log-odds of a usual training text; for a model that does not know one, its intercept. */
  start: number;
  /** In the order of the text. */
  sentences: (Span & { logOdds: number })[];
  /** The part that belongs to no sentence: the length, and the question that was asked. */
  wholeText: number;
  /** The strongest first. `usual` is the mean count in a training text. */
  groups: (GroupPart & { group: ReasonGroup; usual?: number })[];
}

const MAX_REMEMBERED_WORDS = 50_000;

const grouperOf = oncePerLanguage(({ categories }) => {
  const categorise = categoriser(Object.fromEntries(CATEGORIES.map((name) => [name, categories[name].split(' ')])));
  const known = new Map<string, ReasonGroup>();
  return (word: Lexeme): ReasonGroup => {
    if (word.punctuation) return 'punctuation';
    const key = `${word.form} ${word.lemma}`;
    if (known.size >= MAX_REMEMBERED_WORDS) known.clear();
    if (!known.has(key))
      known.set(key, (categorise(word)[0] as ReasonGroup) ?? (word.stop ? 'small-words' : 'other-words'));
    return known.get(key) as ReasonGroup;
  };
});

type Explanation = ReturnType<Explainer>;

/** Each word's part of the log-odds. What a recipe gives to several words at once is shared equally among them. */
function creditsOf({ words }: Passage, { contributions, credits }: Explanation): Float64Array {
  if (credits) return credits;
  const shared = new Float64Array(words.length);
  const positions = new Map(words.map(({ start }, at) => [start, at]));
  for (const { spans, logOdds } of contributions) {
    for (const span of spans) {
      const first = positions.get(span.start) as number;
      let end = first + 1;
      while (words[end]?.end <= span.end) end++;
      for (let at = first; at < end; at++) shared[at] += logOdds / spans.length / (end - first);
    }
  }
  return shared;
}

export function groupParts(passage: Passage, explanation: Explanation, language: Language): GroupParts {
  const groupOf = grouperOf(language);
  const credits = creditsOf(passage, explanation);
  const parts: GroupParts = {};
  const add = (group: ReasonGroup, count: number, logOdds: number): void => {
    parts[group] = { count: (parts[group]?.count ?? 0) + count, logOdds: (parts[group]?.logOdds ?? 0) + logOdds };
  };
  passage.words.forEach((word, at) => {
    if (!word.masked) add(groupOf(word), 1, credits[at]);
    if (!word.punctuation) add('length', 1, 0);
  });
  for (const { feature, logOdds, spans } of explanation.contributions)
    if (spans.length === 0) add(feature === QUESTION_FEATURE ? 'question' : 'length', 0, logOdds);
  return parts;
}

/** What a usual text has is no reason, so every part is given as its difference from `usual`, where a model knows that. */
export function reasonsOf(passage: Passage, explanation: Explanation, language: Language, usual?: GroupParts): Reasons {
  const own = groupParts(passage, explanation, language);
  const groups = REASON_GROUPS.filter((group) => own[group] || usual?.[group]).map((group) => ({
    group,
    count: own[group]?.count ?? 0,
    ...(usual && { usual: usual[group]?.count ?? 0 }),
    logOdds: (own[group]?.logOdds ?? 0) - (usual?.[group]?.logOdds ?? 0),
  }));
  const isOfWholeText = (group: string): boolean => group === 'length' || group === 'question';
  const usualOf = (has: (group: string) => boolean): number =>
    sum(Object.entries(usual ?? {}).map(([group, { logOdds }]) => (has(group) ? logOdds : 0)));
  const usualPerWord = usualOf((group) => !isOfWholeText(group)) / passage.words.length;

  const credits = creditsOf(passage, explanation);
  const sentences: Reasons['sentences'] = [];
  passage.reading.words.forEach(({ sentence, start, end }, at) => {
    sentences[sentence] ??= { start, end, logOdds: 0 };
    sentences[sentence].end = end;
    sentences[sentence].logOdds += credits[at] - usualPerWord;
  });
  return {
    start: explanation.intercept + usualOf(() => true),
    sentences,
    wholeText: sum(groups.map(({ group, logOdds }) => (isOfWholeText(group) ? logOdds : 0))),
    groups: groups.sort((a, b) => Math.abs(b.logOdds) - Math.abs(a.logOdds)),
  };
}
