// Cuts a sentence at its punctuation, its conjunctions and its verbs. A part need not have a verb: appositions and the
// items of a list are parts too.
import type { Range } from '../marks.js';
import { oncePerPack } from '../pack.js';
import { clauseWordsOf } from '../person-lists.js';
import { phraseAt, phrasesOf } from '../phrases.js';
import type { Cue } from './cues.js';
import { type Sentence, someIn } from './sentence.js';

type Link = 'and' | 'because' | 'who' | 'mark';

export interface Clause extends Range {
  /** The punctuation and conjunctions that it starts with. */
  links: (Range & { link: Link })[];
  /** Its first token after those. */
  body: number;
  cues: Cue[];
  hasVerb: boolean;
  isFinite: boolean;
}

export const hasLink = ({ links }: Clause, wanted: Link): boolean => links.some(({ link }) => link === wanted);

const PARTING_MARKS = /^([,;:()[\]—–]|-+)$/;

const linksOf = oncePerPack((pack) =>
  Object.entries(clauseWordsOf(pack.language).links).map(([link, list]) => ({ link, phrases: phrasesOf(list, pack) })),
);

function isPartingMark({ pieces }: Sentence, at: number): boolean {
  const { type, start, end } = pieces[at];
  const joinsWords = type.key === '-' && pieces[at - 1]?.end === start && pieces[at + 1]?.start === end;
  return PARTING_MARKS.test(type.key) && !joinsWords;
}

function linkAt(sentence: Sentence, first: number): Clause['links'][number] | undefined {
  if (isPartingMark(sentence, first)) return { link: 'mark', first, end: first + 1 };
  // Without its accent, Italian "è" is spelled like "e".
  if (sentence.isVerb(first) || sentence.marks[first]) return undefined;
  let best: Clause['links'][number] | undefined;
  for (const { link, phrases } of linksOf(sentence.pack)) {
    const end = first + (phraseAt(sentence.pieces, phrases, first)?.length ?? 0);
    if (end <= (best?.end ?? first)) continue;
    if (link !== 'infinitive') best = { link: link as Link, first, end };
    else if (sentence.isInfinitive(end) || (sentence.upos(end) === 'ADV' && sentence.isInfinitive(end + 1)))
      best = { link: 'because', first, end };
  }
  return best;
}

/** Where the words that go with a verb start. */
export function verbStart(sentence: Sentence, verb: number, limit: number): number {
  const { beforeVerb } = clauseWordsOf(sentence.pack.language);
  let start = verb;
  while (start > limit && beforeVerb.test(sentence.key(start - 1))) start--;
  return start;
}

/** Where a new clause starts if the verb at `at` cannot belong to `clause`, though nothing stands between them. */
function unmarkedStart(sentence: Sentence, clause: Clause, at: number): number | undefined {
  const start = verbStart(sentence, at, clause.body);
  if (start === clause.body || (sentence.isVerb(start - 1) && start === at)) return undefined;
  if (sentence.isGerund(at))
    return clauseWordsOf(sentence.pack.language).copulas.test(sentence.key(at)) ? start : undefined;
  if (!sentence.isFinite(at) || !clause.hasVerb) return undefined;
  // What stands between a cue and the next verb is that verb's subject.
  const cue = clause.cues.at(-1);
  return cue && cue.end <= start && !someIn({ first: cue.end, end: start }, (each) => sentence.isVerb(each))
    ? cue.end
    : start;
}

/** The clauses of the sentence's first `length` tokens. No cue is cut in two. */
export function splitClauses(sentence: Sentence, length: number, cues: Cue[]): Clause[] {
  const clauses: Clause[] = [];
  const open = (first: number): Clause => {
    if (clauses.length > 0) clauses[clauses.length - 1].end = first;
    clauses.push({ first, body: first, end: length, links: [], cues: [], hasVerb: false, isFinite: false });
    return clauses[clauses.length - 1];
  };
  let clause = open(0);
  let next = 0;
  for (let at = 0; at < length; ) {
    const cue = cues[next]?.first <= at ? cues[next++] : undefined;
    const link = cue ? undefined : linkAt(sentence, at);
    if (link && link.end <= (cues[next]?.first ?? length)) {
      if (clause.body < at) clause = open(at);
      clause.links.push(link);
      at = clause.body = link.end;
      continue;
    }
    const step = { first: at, end: Math.min(length, Math.max(cue?.end ?? 0, at + 1)) };
    const verb = sentence.isVerb(at) || cue?.role !== 'predicate' ? at : at + 1;
    const start = sentence.isVerb(verb) && cue?.role !== 'state' ? unmarkedStart(sentence, clause, verb) : undefined;
    if (start !== undefined) clause = open(Math.min(start, at));
    if (cue) clause.cues.push(cue);
    if (cue?.role !== 'state') {
      clause.hasVerb ||= someIn(step, (each) => sentence.isVerb(each));
      clause.isFinite ||= someIn(step, (each) => sentence.isFinite(each));
    }
    at = step.end;
  }
  return clauses;
}
