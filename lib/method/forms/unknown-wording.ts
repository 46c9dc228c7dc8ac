// Once a text is known to be a form, parts in a wording that no list has are still known by their shape or vocabulary.
import { isHeadingLike, type Part, type Role } from './parts.js';
import { type FormPatterns, isAboutEvent, isInCapitals } from './patterns.js';

const MIN_OFFICIAL_WORDS = 3;
const MAX_FIELD_LENGTH = 100;
const LABEL = /^¿?[a-z][a-z\d /'().,]{1,60}(?::(?!\d)|\?$)/;

function isSectionHeading(part: Part, previous: Part, patterns: FormPatterns): boolean {
  const { lower, cased, isNumbered } = part;
  if (lower.endsWith('?')) return isNumbered || patterns.formQuestion.test(lower);
  const standsOut = isNumbered || lower.endsWith(':') || (isInCapitals(cased) && !isInCapitals(previous.cased));
  const isSentence = lower.endsWith('.') ? isAboutEvent(lower, patterns) : patterns.pastTense.test(lower);
  return standsOut && isHeadingLike(part) && !isSentence && !patterns.continuation.test(lower);
}

/** "Value claimed: 400" or "Were the police informed?", but not "Me dijo: dame todo". */
function isField({ lower, endsLine }: Part, { continuation, pastTense }: FormPatterns): boolean {
  const [label] = LABEL.exec(lower) ?? [];
  if (!label || lower.length > MAX_FIELD_LENGTH || continuation.test(label)) return false;
  return label.endsWith('?') || (endsLine && !pastTense.test(label));
}

function isOfficialProse({ lower, startsLine }: Part, patterns: FormPatterns): boolean {
  if (patterns.pastTense.test(lower)) return false;
  if (patterns.statute.test(lower)) return true;
  const officialWords = startsLine ? new Set(lower.match(patterns.officialWords)).size : 0;
  return officialWords >= MIN_OFFICIAL_WORDS && !patterns.eventWord.test(lower);
}

export function roleInForm(part: Part, previous: Part | undefined, patterns: FormPatterns): Role {
  if (part.role !== 'prose' || !previous) return part.role;
  // An instruction in brackets may stand between a heading and its statement.
  if (previous.role === 'opener' && /^\(.*\)[.:]?$/.test(part.lower)) return 'filler';
  const isFirst = previous.role === 'opener' || previous.role === 'question';
  const continuesSentence = previous.role === 'prose' && !/[.!?]["')]*$/.test(previous.lower);
  if (part.startsLine && !isFirst && !continuesSentence) {
    if (isSectionHeading(part, previous, patterns)) return 'section';
    if (isField(part, patterns)) return 'field';
  }
  return isOfficialProse(part, patterns) ? 'notice' : 'prose';
}
