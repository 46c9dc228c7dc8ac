// Goes through a text's parts in order, and keeps those of the statement.
import { afterPlainVerb, hasParticulars } from './openers.js';
import { isHeadingLike, type Part, type Role } from './parts.js';
import { type FormPatterns, isAboutEvent, isInCapitals, wordCount } from './patterns.js';
import { joined } from './start.js';

/**
 * How prose is taken. In the `statement` it is read. In the form's `head` it is read once it narrates at some length.
 * `aside`, after a notice or a field, it is read again if it is about the event. In another `section` of the form it
 * must also be worded as going on with the statement.
 */
export type Place = 'head' | 'statement' | 'aside' | 'section';

const MIN_UNANNOUNCED_WORDS = 12;
const MIN_OFFICIAL_WORDS = 3;
const MAX_LABELLED_LINE = 100;

/** In a form, unknown wording is still known by its shape or its vocabulary. */
function roleInForm(part: Part, previous: Part | undefined, patterns: FormPatterns): Role {
  const { lower, cased, startsLine, isNumbered, endsLine } = part;
  const followsSentence = previous?.role !== 'prose' || /[.!?]["')]?$/.test(previous.lower);
  if (previous?.role === 'opener' && /^\(.*\)[.:]?$/.test(lower)) return 'filler';
  const isFirst = previous?.role === 'opener' || previous?.role === 'question';
  if (startsLine && followsSentence && !isFirst) {
    const standsOut =
      isNumbered || (isInCapitals(cased) && !isInCapitals(previous?.cased ?? '')) || lower.endsWith(':');
    if (
      standsOut &&
      isHeadingLike(part) &&
      !(lower.endsWith('.') && isAboutEvent(lower, patterns)) &&
      !patterns.pastTense.test(lower) &&
      !patterns.continuation.test(lower)
    )
      return 'section';
    if (lower.endsWith('?') && (isNumbered || patterns.formQuestion.test(lower))) return 'section';
    const [label] = /^[a-z¿][a-z\d /'()]{1,50}(?::|\?$)/.exec(lower) ?? [];
    const isField = label && lower.length <= MAX_LABELLED_LINE && (endsLine || label.endsWith('?'));
    if (isField && !patterns.continuation.test(label) && (label.endsWith('?') || !patterns.pastTense.test(label)))
      return 'field';
  }
  if (patterns.pastTense.test(lower)) return 'prose';
  if (patterns.statute.test(lower)) return 'notice';
  const isOfficial = startsLine && new Set(lower.match(patterns.officialWords)).size >= MIN_OFFICIAL_WORDS;
  return isOfficial && !patterns.eventWord.test(lower) ? 'notice' : 'prose';
}

/** Outside a form, a heading or a field in the middle of the story is the story's own. */
function roleInStory({ role }: Part, hasBegun: boolean): Role {
  const isLayout = role === 'title' || role === 'field' || role === 'section';
  return isLayout ? (hasBegun ? 'prose' : 'filler') : role;
}

/** The end of a run of prose that belongs to the statement; perhaps all of it, perhaps none. */
function statementIn(run: Part[], place: Place, patterns: FormPatterns): Part[] {
  if (place === 'statement') return run;
  const goesOn = ({ lower }: Part): boolean => patterns.continuation.test(lower);
  const narrates = ({ lower }: Part): boolean => isAboutEvent(lower, patterns);
  if (place !== 'head') {
    const startsAgain = (part: Part): boolean =>
      goesOn(part) || (place === 'aside' && (part.startsLine || narrates(part)));
    const rest = run.some(startsAgain) ? run.slice(run.findIndex(startsAgain)) : [];
    return rest.some(narrates) ? rest : [];
  }
  const body = run.slice(run.slice(0, 2).findLastIndex(({ lower }) => hasParticulars(lower, patterns)) + 1);
  const story = body.slice(
    Math.max(
      0,
      body.findIndex((part) => !isHeadingLike(part) || narrates(part)),
    ),
  );
  if (wordCount(joined(story)) < MIN_UNANNOUNCED_WORDS || !patterns.pastTense.test(joined(story))) return [];
  return story.with(0, { ...story[0], start: story[0].start + afterPlainVerb(story[0], patterns) });
}

export interface Walk {
  read: Part[];
  /** The closing formula or signature after the last part that was read. */
  close?: Part;
}

export function walk(parts: Part[], start: Place, isForm: boolean, patterns: FormPatterns): Walk {
  const result: Walk = { read: [] };
  let place = start;
  let run: Part[] = [];
  const endRun = (): void => {
    const read = statementIn(run, place, patterns);
    for (const part of read) result.read.push(part);
    if (read.length > 0) [place, result.close] = ['statement', undefined];
    run = [];
  };
  for (const [index, part] of parts.entries()) {
    const hasBegun = result.read.length + run.length > 0;
    const role = !isForm
      ? roleInStory(part, hasBegun)
      : part.role === 'prose'
        ? roleInForm(part, parts[index - 1], patterns)
        : part.role;
    if (role === 'prose') run.push(part);
    if (role === 'prose' || role === 'filler') continue;
    endRun();
    const isAfterStatement = result.read.length > 0;
    if (isAfterStatement && (role === 'closing' || role === 'signature')) result.close ??= part;
    if (isAfterStatement && role === 'closing' && isForm) return result;
    if (role === 'question') place = 'statement';
    else if (role === 'opener') {
      // A later "DECLARA:" may just affirm that all is true, so its words must be about the event.
      if (index > 0 && place !== 'statement' && place !== 'head') place = part.rank === 'lesser' ? 'section' : 'aside';
      else if (isAfterStatement && isForm) place = 'aside';
    } else if (role === 'form-question') place = 'aside';
    else if (place !== 'head' && (isForm || isAfterStatement))
      place = role === 'section' || role === 'title' || place === 'section' ? 'section' : 'aside';
  }
  endRun();
  return result;
}
