import type { Span } from '../../method/forms/span.js';
import { inAnyLanguage } from '../../method/languages/register.js';
import type { Hearing } from '../files/types.js';
import { findSpeakerLabels, type Roles } from './speakers.js';

const UTTERANCE_END = /(?<![.?!…])[.?!…]+(?:["”»')]|\s[”»])*(?=\s|$)/g;
/** An initial, a dotted acronym or a title, whose stop ends no utterance. */
const ABBREVIATION = new RegExp(
  String.raw`(?<![\p{L}'’])(\p{Lu}|(\p{L}\.)+\p{L}|${inAnyLanguage(({ speakers }) => speakers.titles)})$`,
  'u',
);

/**
 * Splits a transcript with speaker labels into turns, and the turns of the person heard into utterances. Turns and
 * utterances are numbered from 1 over all speakers, as in DeCour. A span leaves out the speaker's label.
 */
export function splitHearing(text: string, roles: Roles = {}): Hearing | undefined {
  const labels = findSpeakerLabels(text, roles);
  const hearing: Hearing = { turns: [], utterances: [] };
  let count = 0;
  let previousTurn = '';
  for (const [index, { speaker, heard, end }] of labels.entries()) {
    const turn = trimmed(text, end, labels[index + 1]?.start ?? text.length);
    hearing.turns.push({ speaker, heard, ...turn });
    for (const span of utteranceSpans(text, turn)) {
      const place = { previousTurn, turn: index + 1, utterance: ++count };
      if (heard) hearing.utterances.push({ text: text.slice(span.start, span.end), ...place, ...span });
    }
    previousTurn = text.slice(turn.start, turn.end);
  }
  return hearing.utterances.length > 0 ? hearing : undefined;
}

/** One utterance with no speaker's label, after its question if it has one, as a hearing and its text. */
export function loneAnswer(answer: string, previousTurn = ''): { text: string; hearing: Hearing } {
  const text = previousTurn ? `${previousTurn}\n${answer}` : answer;
  const span = { start: text.length - answer.length, end: text.length };
  const question = previousTurn ? [{ speaker: '', heard: false, start: 0, end: previousTurn.length }] : [];
  const turns = [...question, { speaker: '', heard: true, ...span }];
  const utterance = { text: answer, previousTurn, turn: turns.length, utterance: 1, ...span };
  return { text, hearing: { turns, utterances: [utterance] } };
}

function utteranceSpans(text: string, turn: Span): Span[] {
  const words = text.slice(turn.start, turn.end);
  const ends = [...words.matchAll(UTTERANCE_END)]
    .filter((match) => match[0] !== '.' || !ABBREVIATION.test(words.slice(Math.max(0, match.index - 12), match.index)))
    .map((match) => turn.start + match.index + match[0].length);
  const spans: Span[] = [];
  let start = turn.start;
  for (const end of [...ends, turn.end]) {
    const span = trimmed(text, start, end);
    // Marks with no words, such as a leading "...", belong to their neighbour.
    const hasWords = /[\p{L}\p{N}]/u.test(text.slice(start, end));
    const last = spans.at(-1);
    if (hasWords) spans.push(last ? span : { start: turn.start, end: span.end });
    else if (last && span.end > span.start) last.end = span.end;
    start = end;
  }
  return spans;
}

function trimmed(text: string, start: number, end: number): Span {
  const slice = text.slice(start, end);
  const from = end - slice.trimStart().length;
  return { start: from, end: from + slice.trim().length };
}
