// Recognises the questions of a question-and-answer record, and where each answer starts.
import { afterConjunction, isEmphasised } from './openers.js';
import type { FormPatterns } from './patterns.js';
import type { Segment } from './segments.js';

/** A question and its answer's label may take up to this many sentences. */
const MAX_QUESTION_SEGMENTS = 6;

/** Where an answer starts: in which segment, and how far into it. */
export interface AnswerStart {
  index: number;
  offset: number;
}

type Search = (segment: Segment, isFirst: boolean) => number | undefined;

/** Whether an answer's verb has capitals or a colon. */
const isMarked = (segment: Segment, { index, 1: verb, 2: mark = '' }: RegExpExecArray): boolean =>
  isEmphasised(segment, index, index + verb.length) || /[:-]/.test(mark);

/** "PREGUNTADO si…", but not "Que preguntado por…, responde que", which is a sentence of the story as it was told. */
function startsSpokenQuestion(segment: Segment, { question, answerVerb }: FormPatterns): boolean {
  const [found, conjunction] = question.exec(segment.lower) ?? [];
  if (found === undefined) return false;
  if (!conjunction || isEmphasised(segment, conjunction.length, found.length)) return true;
  return [...segment.lower.matchAll(answerVerb)].some((verb) => isMarked(segment, verb));
}

/** "Officer: Tell me what happened." asks without a question mark. */
const isRequest = ({ lower, endsLine }: Segment): boolean =>
  endsLine && /^[a-z]+: ([a-z']+,? ){3,}[a-z]+\.$/.test(lower);

/** "Instructor: 1234" is a field, and "Instructor: ¿Dónde?" a question. */
function startsLabelledQuestion(segment: Segment, { questionLabel, field }: FormPatterns): boolean {
  const { lower } = segment;
  return (
    questionLabel.test(lower) &&
    (lower.includes('?') || isRequest(segment) || !field.test(lower) || /^[a-z] ?\d*\b/.test(lower))
  );
}

/** A question may hold such a verb too, so one with capitals or a colon is preferred. */
function afterAnswerVerb(segment: Segment, isFirst: boolean, patterns: FormPatterns): number | undefined {
  const found = [...segment.lower.matchAll(patterns.answerVerb)].filter(({ index }) => isFirst || index < 20);
  const followsComma = ({ index }: RegExpExecArray): boolean => index === 0 || segment.lower[index - 2] === ',';
  const best =
    found.find((verb) => isMarked(segment, verb)) ?? found.find(followsComma) ?? (isFirst ? found[0] : undefined);
  return best && afterConjunction(segment.lower, best.index + best[0].length, patterns);
}

function afterAnswerLabel(
  { lower, cased }: Segment,
  isFirst: boolean,
  { answerLabel }: FormPatterns,
): number | undefined {
  const isLabel = ({ index, 0: label }: RegExpExecArray): boolean =>
    index === 0 ? !isFirst : /^[A-Z]/.test(cased[index]) && (label.endsWith(':') || /[\n\f]/.test(cased[index - 1]));
  const found = [...lower.matchAll(answerLabel)].find(isLabel);
  return found && found.index + found[0].length;
}

function search(segments: Segment[], first: number, patterns: FormPatterns, find: Search): AnswerStart | undefined {
  for (const [step, segment] of segments.slice(first, first + MAX_QUESTION_SEGMENTS).entries()) {
    if (step > 0 && (startsSpokenQuestion(segment, patterns) || startsLabelledQuestion(segment, patterns))) break;
    const offset = find(segment, step === 0);
    if (offset !== undefined) return { index: first + step, offset };
  }
  return undefined;
}

/** If a question, or an answer whose question was not written down, starts at this segment: where the answer does. */
export function answerAfter(segments: Segment[], index: number, patterns: FormPatterns): AnswerStart | undefined {
  const segment = segments[index];
  const byLabel: Search = (each, isFirst) => afterAnswerLabel(each, isFirst, patterns);
  const byVerb: Search = (each, isFirst) => afterAnswerVerb(each, isFirst, patterns);
  const lone = patterns.loneAnswerLabel.exec(segment.lower);
  if (lone) return { index, offset: lone[0].length };
  const isSpoken = startsSpokenQuestion(segment, patterns);
  if (!isSpoken && !startsLabelledQuestion(segment, patterns)) return undefined;
  const answer = search(segments, index, patterns, (each, isFirst) => {
    const [first, second] = isSpoken ? [byVerb, byLabel] : [byLabel, byVerb];
    return first(each, isFirst) ?? (isSpoken || !isFirst ? second(each, isFirst) : undefined);
  });
  if (answer) return answer;
  // With nothing to announce it, the answer follows the question mark or the colon.
  if (segment.lower.endsWith('?') || (!isSpoken && isRequest(segment))) return { index, offset: segment.lower.length };
  const colon = segment.lower.lastIndexOf(':');
  return isSpoken && colon > 0 ? { index, offset: colon + 1 } : undefined;
}
