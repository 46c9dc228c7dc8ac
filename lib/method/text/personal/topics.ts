// Decides what each clause is about.
import { fold } from '../../languages/fold.js';
import { MARK } from '../marks.js';
import { circumstancesOf, clauseWordsOf } from '../person-lists.js';
import { windowOf } from '../word-patterns.js';
import { type Clause, hasLink } from './clauses.js';
import type { Cue } from './cues.js';
import { type Sentence, someIn } from './sentence.js';

/**
 * A `related` clause is of care or papers, and a `reporting` one only says that something is said. One that shows nothing
 * but the `past` tense may tell of a life or of the event, so it goes only where it carries a personal clause on.
 */
export type Topic = 'person' | 'event' | 'related' | 'past' | 'reporting' | 'other';

/** How far from a cue, in tokens, its cause is looked for. */
const CAUSE_WITHIN = 20;

/** Nouns and verbs. */
const MAX_OTHER_WORDS = 3;
/** A condition that stands further into its clause than this is hardly what the clause is about. */
const OWNER_WITHIN = 6;

/** Whether one of a clause's words, other than its cues, passes a test. */
const saysBesides = (clause: Clause, test: (at: number) => boolean): boolean => {
  let first = clause.body;
  for (const cue of clause.cues) {
    if (someIn({ first, end: cue.lead }, test)) return true;
    first = cue.end;
  }
  return someIn({ first, end: clause.end }, test);
};

/** "Since the attack she walks on crutches", or "he hit her with a cane". */
export function isOfTheEvent(sentence: Sentence, clause: Clause, cue: Cue): boolean {
  if (!cue.mayBeInjury) return false;
  const { language } = sentence.pack;
  const around = windowOf(sentence, cue.first - CAUSE_WITHIN, cue.end + CAUSE_WITHIN);
  if (circumstancesOf(language).aftermath.test(around)) return true;
  const follows = hasLink(clause, 'and') && !hasLink(clause, 'who');
  if (!follows && cue.role === 'state') return false;
  const first = Math.max(cue.first - CAUSE_WITHIN, follows ? 0 : clause.body);
  return someIn({ first, end: cue.first }, (at) => clauseWordsOf(language).harm.test(sentence.key(at)));
}

/** "She is deaf", but not "the restaurant is Chinese", nor the description "it was a deaf man". */
function isPredicated(sentence: Sentence, clause: Clause, cue: Cue): boolean {
  const { copulas } = clauseWordsOf(sentence.pack.language);
  let copula = cue.first - 1;
  for (; copula >= clause.first && !(copulas.test(sentence.key(copula)) && sentence.upos(copula) !== 'CCONJ'); copula--)
    if (sentence.isThing(copula) || cue.first - copula > 6) return false;
  if (copula < clause.first || (sentence.isThing(copula - 1) && sentence.marks[cue.first] === MARK.trait)) return false;
  const namesSomeone = someIn({ first: copula, end: cue.end + 1 }, (at) => sentence.marks[at] === MARK.person);
  const isFirstPerson = sentence.key(copula - 1) === 'i';
  return (
    !(namesSomeone && sentence.isPast(copula) && !isFirstPerson) &&
    !(sentence.key(cue.end) && isAttribute(sentence, cue))
  );
}

/** Whether an adjective stands before a noun that is no person, as English ones do. */
const isAttribute = (sentence: Sentence, cue: Cue): boolean =>
  sentence.marks[cue.end - 1] === MARK.trait && sentence.isThing(cue.end);

/** A part with no verb that describes the person before it, or that is a description and nothing else. */
function isApposition(sentence: Sentence, clause: Clause, cue: Cue, isAlone: boolean): boolean {
  if (clause.isFinite) return false;
  const followsPerson = sentence.isPerson(clause.first - 1) || sentence.marks[clause.first - 1] === MARK.trait;
  if (
    isAlone ||
    (hasLink(clause, 'because') && cue.role === 'state') ||
    (hasLink(clause, 'mark') && !hasLink(clause, 'and') && followsPerson)
  )
    return true;
  return cue.lead <= clause.body && cue.end === clause.end && (cue.role === 'state' || cue.lead < cue.first);
}

/** Whether a clause supposes something, or has a thing for its subject: "the campaign is about diabetes". */
function isAboutNobody(sentence: Sentence, clause: Clause): boolean {
  const { supposing, indefinites, possessives } = clauseWordsOf(sentence.pack.language);
  if (someIn(clause, (at) => supposing.test(sentence.key(at)))) return true;
  for (let at = clause.body; at < (clause.cues[0]?.lead ?? clause.body) && clause.isFinite; at++) {
    if (indefinites.test(sentence.key(at)) && at + 1 < clause.cues[0].lead) return true;
    if (sentence.isVerb(at) || sentence.upos(at) === 'ADP' || possessives.test(sentence.key(at))) return false;
    if (sentence.isThing(at)) return !isOfLife(sentence, at);
  }
  return false;
}

function isOfLife(sentence: Sentence, at: number): boolean {
  const { language } = sentence.pack;
  const { lifeVerbs, reporting } = clauseWordsOf(language);
  const key = sentence.key(at);
  return (
    circumstancesOf(language).related.test(key) ||
    reporting.test(key) ||
    lifeVerbs.test(fold(sentence.analysis(at).lemma))
  );
}

/** Whether a clause has more than so many nouns and verbs that are not of a person's life. */
function saysMore(sentence: Sentence, clause: Clause, most: number): boolean {
  let count = 0;
  const isOther = (at: number): boolean =>
    (sentence.isThing(at) || sentence.upos(at) === 'VERB') && !isOfLife(sentence, at);
  return saysBesides(clause, (at) => isOther(at) && ++count > most);
}

/** "She goes for dialysis" or "her diabetes tires her", but not "diabetes is a plague". */
function isHad(sentence: Sentence, clause: Clause, cue: Cue): boolean {
  const { possessives, copulas } = clauseWordsOf(sentence.pack.language);
  const before = { first: clause.body, end: cue.first };
  const owns = (at: number): boolean =>
    possessives.test(sentence.key(at)) || (sentence.isFinite(at) && !copulas.test(sentence.key(at)));
  const isNear = cue.lead - clause.body <= OWNER_WITHIN;
  const most = Number(someIn(before, (at) => sentence.isVerb(at)) || cue.lead < cue.first);
  return clause.hasVerb && ((isNear && someIn(before, owns)) || !saysMore(sentence, clause, most));
}

/** Whether a clause tells the story, by its nouns, its verbs or its tense. */
function narrates(sentence: Sentence, clause: Clause, isPast: boolean): boolean {
  const { story, movement, negations, lifeVerbs, storyVerbs, imperfect } = clauseWordsOf(sentence.pack.language);
  const isAffirmed = !saysBesides(clause, (at) => negations.test(sentence.key(at)));
  // A cue that is only a circumstance leaves the verb to say what the clause is about.
  const hasCircumstance = clause.cues.some((cue) => cue.role === 'state' || cue.lead < cue.first);
  return saysBesides(clause, (at) => {
    const key = sentence.key(at);
    // "Alta" describes an offender, but not in "voz alta".
    if (story.test(key))
      return !(sentence.upos(at) === 'ADJ' && (sentence.isThing(at - 1) || sentence.isThing(at + 1)));
    if (movement.test(key) && isAffirmed && !sentence.isInfinitive(at)) return true;
    if (!isPast || sentence.upos(at) !== 'VERB' || (sentence.isFinite(at) && !sentence.isPast(at))) return false;
    const lemma = fold(sentence.analysis(at).lemma);
    return storyVerbs.test(lemma) || (!lifeVerbs.test(lemma) && (hasCircumstance || sentence.hasForm(at, imperfect)));
  });
}

export function topicOf(sentence: Sentence, clause: Clause, isAlone: boolean): Topic {
  const { language } = sentence.pack;
  const { crime, harm, reporting } = clauseWordsOf(language);
  const says = (list: RegExp): boolean => saysBesides(clause, (at) => list.test(sentence.key(at)));
  if (says(crime) || says(harm) || saysMore(sentence, clause, MAX_OTHER_WORDS) || isAboutNobody(sentence, clause))
    return 'event';
  if (clause.cues.some(({ role }) => role === 'predicate')) return 'person';
  const isPast = saysBesides(clause, (at) => sentence.isPast(at));
  if (narrates(sentence, clause, isPast)) return 'event';
  const isClaim = (cue: Cue): boolean =>
    (cue.role === 'state' ? isPredicated(sentence, clause, cue) : isHad(sentence, clause, cue)) ||
    isApposition(sentence, clause, cue, isAlone);
  if (clause.cues.some(isClaim)) return 'person';
  if (says(reporting)) return 'reporting';
  if (isPast) return 'past';
  return says(circumstancesOf(language).related) ? 'related' : 'other';
}
