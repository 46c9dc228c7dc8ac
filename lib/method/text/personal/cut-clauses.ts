// Takes personal clauses out of a sentence, and leaves what would have been written without them.
import { MARK } from '../marks.js';
import { clauseWordsOf } from '../person-lists.js';
import { type Clause, hasLink, verbStart } from './clauses.js';
import type { Sentence } from './sentence.js';
import type { Topic } from './topics.js';

const isDependent = (clause: Clause): boolean => hasLink(clause, 'because') || !clause.isFinite;

/** An apposition, a relative clause or a reason, which can go without the clause around it. */
function isAside(sentence: Sentence, clause: Clause): boolean {
  const hasAntecedent = sentence.isPerson(clause.first - 1) || sentence.isThing(clause.first - 1);
  const isRelative = hasLink(clause, 'who') && !hasLink(clause, 'and') && hasAntecedent;
  return isRelative || isDependent(clause) || sentence.key(clause.first) === '(';
}

/** Which clauses go: the personal ones, and those that only introduce them or carry them on. */
export function clausesToCut(sentence: Sentence, clauses: Clause[], topics: Topic[]): boolean[] {
  const goes = topics.map((topic) => topic === 'person');
  clauses.forEach((clause, at) => {
    if (topics[at] !== 'person') return;
    const aside = isAside(sentence, clause);
    for (let next = at + 1; next < clauses.length && !goes[next] && topics[next] !== 'event'; next++) {
      const isJoined = clauses[next].links.length > 0 && !hasLink(clauses[next], 'mark');
      const leadsOn = topics[next] === 'reporting' && topics[next + 1] === 'event';
      if (
        leadsOn ||
        (aside && topics[next] === 'past') ||
        (aside && !isJoined && (topics[next] !== 'related' || clauses[next].links.length < 2))
      )
        break;
      goes[next] = true;
    }
    const introduces = (before: number): boolean => {
      if (topics[before] === 'related') return !aside || hasLink(clause, 'because');
      // "She wants to make clear | that she cannot write."
      const governs = clauses[before + 1].links.length === 1 && hasLink(clauses[before + 1], 'who');
      return !aside && (topics[before] === 'reporting' || (topics[before] === 'other' && governs));
    };
    for (let before = at - 1; before >= 0 && !goes[before] && introduces(before); before--) goes[before] = true;
  });
  const standsAlone = (clause: Clause, at: number): boolean => {
    // "She said nothing | because she speaks no English" reports no other clause.
    const reportsNothing = topics[at] === 'reporting' && clauses[at + 1] && hasLink(clauses[at + 1], 'because');
    return (
      !goes[at] &&
      (['event', 'past'].includes(topics[at]) || ((topics[at] === 'other' || reportsNothing) && clause.hasVerb))
    );
  };
  return goes.includes(true) && !clauses.some(standsAlone) ? goes.fill(true) : goes;
}

/** The end of a clause's subject, or of its links if it has none. */
function subjectEnd(sentence: Sentence, clause: Clause): number {
  let verb = clause.body;
  while (verb < clause.end - 1 && !sentence.isVerb(verb)) verb++;
  const start = Math.min(verbStart(sentence, verb, clause.body), clause.cues[0]?.first ?? verb);
  // An English pronoun goes with its verb, but is the subject all the same.
  return sentence.analysis(start).tag === 'PRP' ? start + 1 : start;
}

/** How much of the sentence's first clause `next` takes over: the clerk's "Que", and the subject if it has none. */
function inherited(sentence: Sentence, cut: Clause, next: Clause): number {
  const { opening, ownSubject, beforeVerb } = clauseWordsOf(sentence.pack.language);
  let verb = next.body;
  while (beforeVerb.test(sentence.key(verb)) && !ownSubject.test(sentence.key(verb))) verb++;
  const isCoordinated = hasLink(next, 'and') && !hasLink(next, 'who') && !isDependent(cut);
  if (isCoordinated && sentence.isFinite(verb) && !ownSubject.test(sentence.key(verb)))
    return subjectEnd(sentence, cut);
  return Number(opening.test(sentence.key(0)));
}

/** Whether the mark that closed an aside would have been there without it. */
function needsMark(sentence: Sentence, kept: Clause, next: Clause): boolean {
  const mark = sentence.key(next.first);
  if (mark !== ',') return mark === ';' || mark === ':';
  if (next.links.length > 1)
    return !clauseWordsOf(sentence.pack.language).withoutComma.test(sentence.key(next.first + 1));
  return next.isFinite ? kept.hasVerb : sentence.upos(kept.end - 1) === 'ADJ';
}

export function cutClauses(sentence: Sentence, clauses: Clause[], goes: boolean[]): void {
  const unread = (first: number, end: number): unknown => sentence.marks.fill(MARK.unread, first, end);
  for (let from = goes.indexOf(true); from >= 0; ) {
    const to = goes.indexOf(false, from);
    const [kept, cut, next] = [clauses[from - 1], clauses[from], clauses[to]];
    if (!next) unread(cut.first, kept ? clauses[clauses.length - 1].end : sentence.pieces.length);
    else if (kept) {
      const closes = hasLink(cut, 'mark') && next.links[0]?.link === 'mark' && !needsMark(sentence, kept, next);
      unread(cut.first, next.first + Number(closes));
    } else {
      unread(inherited(sentence, cut, next), next.first);
      for (const { link, first, end } of next.links) if (link !== 'because') unread(first, end);
    }
    from = next ? goes.indexOf(true, to) : -1;
  }
}
