// Once a text is known to be a form, parts in a wording that no list has are still known by their shape or vocabulary.
import { isHeadingLike, type Part, type Role } from './parts.js';
import { type FormPatterns, isAboutEvent, isInCapitals, wordCount } from './patterns.js';

const MIN_SCORE = { newParagraph: 3, other: 4, inThePast: 6 };
const WORDS_PER_POINT = 7;
const MAX_PLAIN_HEADING_WORDS = 6;
const MAX_FIELD_LENGTH = 100;
const LABEL = /^¿?[a-z][a-z\d /'().,]{1,60}(?::(?!\d)|\?$)/;

function isSectionHeading(part: Part, previous: Part, patterns: FormPatterns): boolean {
  const { lower, cased, isNumbered } = part;
  if (lower.endsWith('?')) return isNumbered || patterns.formQuestion.test(lower);
  const isBare =
    wordCount(lower) <= MAX_PLAIN_HEADING_WORDS && /[a-z)]$/.test(lower) && !patterns.eventWord.test(lower);
  const standsOut =
    (isBare && previous.role !== 'filler') ||
    isNumbered ||
    lower.endsWith(':') ||
    (isInCapitals(cased) && !isInCapitals(previous.cased));
  const isSentence = lower.endsWith('.') ? isAboutEvent(lower, patterns) : patterns.pastTense.test(lower);
  return standsOut && isHeadingLike(part) && !isSentence && !patterns.continuation.test(lower);
}

/** "Value claimed: 400" or "Were the police informed?", but not "Me dijo: dame todo". */
function isField({ lower, endsLine }: Part, { continuation, pastTense }: FormPatterns): boolean {
  const [label] = LABEL.exec(lower) ?? [];
  if (!label || lower.length > MAX_FIELD_LENGTH || continuation.test(label)) return false;
  return label.endsWith('?') || (endsLine && !pastTense.test(label));
}

/** How much a sentence sounds like an office: two points for each of its words, one for each that stories use too. */
function officialScore(lower: string, { officialWords, semiOfficialWords, eventWord, statute }: FormPatterns): number {
  const distinct = (pattern: RegExp): number => new Set(lower.match(pattern)).size;
  return (
    2 * distinct(officialWords) +
    distinct(semiOfficialWords) +
    (statute.test(lower) ? 3 : 0) -
    (eventWord.test(lower) ? 2 : 0)
  );
}

export function isOfficialProse({ lower, startsLine }: Part, patterns: FormPatterns): boolean {
  const score = officialScore(lower, patterns);
  if (score < Math.max(MIN_SCORE.newParagraph, wordCount(lower) / WORDS_PER_POINT)) return false;
  if (patterns.pastTense.test(lower)) return score >= MIN_SCORE.inThePast;
  return score >= MIN_SCORE.other || (startsLine && !patterns.continuation.test(lower));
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
