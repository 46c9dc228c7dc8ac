import { inAnyLanguage, inEveryLanguage } from '../../method/languages/register.js';
import { plainName } from '../tables/headings.js';

export interface Roles {
  /** The labels of the person heard. They replace the usual ones. */
  heard?: string[];
  others?: string[];
}

/** A speaker's label at the start of a line. The turn's words begin at `end`. */
export interface SpeakerLabel {
  speaker: string;
  heard: boolean;
  start: number;
  end: number;
}

const HEARD = inEveryLanguage(({ speakers }) => speakers.heard);
const OTHERS = inEveryLanguage(({ speakers }) => speakers.others);
const ARTICLE = new RegExp(`^${inAnyLanguage(({ speakers }) => speakers.articles)} `);

// Court reporters number their lines, and recorders stamp the time.
const LINE_START = String.raw`(?<=^|[\n\r\f])[^\S\n\r]{0,40}(?:(?:\d{1,4}|[[(]?\d\d?:\d\d(?::\d\d)?[\])]?)[^\S\n\r]{1,20})?`;
const NAME = String.raw`\p{L}[\p{L}\p{M}\d.'’() \u00a0]{0,59}?`;
// The initial comes first, since in "A. He said: stop" it is the label.
const INITIAL = String.raw`([QADRP]|A\.D\.R)(\.-?|\))(?=\s)(?!\s*:)`;
const LABEL = new RegExp(String.raw`${LINE_START}(?:${INITIAL}|(${NAME})[^\S\n\r]{0,8}(:|\s[-–—](?=\s)))`, 'gu');

/**
 * The labels that start turns. Beside the known roles, a name before a colon counts if it is in capitals, or is
 * capitalised and comes back: a wrapped line may well begin "mi disse:".
 */
export function findSpeakerLabels(text: string, roles: Roles): SpeakerLabel[] {
  const heard = roles.heard?.length ? roles.heard.map(plainName) : HEARD;
  const others = (roles.others ?? []).map(plainName);
  const known = [...heard, ...others, ...HEARD, ...OTHERS];
  const found = [...text.matchAll(LABEL)].map((match) => ({
    speaker: (match[1] ?? match[3]).trim(),
    mark: match[2] ?? match[4],
    start: match.index,
    end: match.index + match[0].length,
  }));
  const counts = new Map<string, number>();
  for (const { speaker } of found) counts.set(speaker, (counts.get(speaker) ?? 0) + 1);
  // "D. Luis" and "A. Rossi" start lines of prose too: an initial with a stop needs both a question and an answer.
  const hasInitials = ['Q A', 'D R', 'P R'].some((pair) => pair.split(' ').every((initial) => counts.has(initial)));

  return found.flatMap(({ speaker, mark, start, end }) => {
    const isRole = hasRole(speaker, known) && (speaker.length > 1 || mark === ':' || hasInitials);
    const isName =
      mark === ':' && isCapitalised(speaker) && (speaker === speaker.toUpperCase() || (counts.get(speaker) ?? 0) > 1);
    return isRole || isName
      ? [{ speaker, heard: hasRole(speaker, heard) && !hasRole(speaker, others), start, end }]
      : [];
  });
}

function isCapitalised(label: string): boolean {
  return label.split(/\s+/).every((word) => !/^\p{Ll}{4}/u.test(word)) && /^\p{Lu}/u.test(label);
}

/** A role may have an article before it and a name after it: `IL TESTE ROSSI`. */
function hasRole(label: string, roles: string[]): boolean {
  const name = plainName(label);
  const bare = name.replace(ARTICLE, '');
  return roles.some(
    (role) =>
      role === name || role === bare || (role.length > 1 && bare.startsWith(`${role} `) && isCapitalised(label)),
  );
}
