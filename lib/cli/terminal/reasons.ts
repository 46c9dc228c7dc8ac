import { wordLines } from '../../documents/describe-result.js';
import { groupLines, lineInWords, type ReasonLine, sentenceLines } from '../../documents/reason-lines.js';
import { signed } from '../../i18n/format.js';
import type { Explained } from '../../records/explained.js';

const strongestFirst = (lines: ReasonLine[]): ReasonLine[] =>
  lines.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));

/** The sentences and the kinds of words that moved a score most, so many of each. */
export function reasonLines(
  { reasons, personalSpans, contributions }: Explained,
  text: string,
  most: number,
): string[] {
  const lists = reasons
    ? [sentenceLines({ reasons, personalSpans }, text, Infinity).slice(0, -1), groupLines(reasons, Infinity)]
    : [wordLines(contributions, text)];
  return lists
    .flatMap((lines) => strongestFirst(lines).slice(0, most))
    .map((line) => `${signed(line.weight)}  ${lineInWords(line)}`);
}
