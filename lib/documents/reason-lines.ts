// The lines of an explanation, as the page, the printed sheet and the command line all show them.
import { fill } from '../i18n/catalogue.js';
import { count } from '../i18n/format.js';
import { type Span, without } from '../method/forms/span.js';
import type { Reasons } from '../method/model/reasons.js';
import { groupNames } from '../method/report/words/features.js';
import { sum } from '../method/solvers/numbers.js';
import { explanationWords as t } from './words/explanation.js';

export interface ReasonLine {
  name: string;
  remark?: string;
  /** In log-odds. */
  weight: number;
}

interface Reasoned {
  reasons: Reasons;
  personalSpans?: Span[];
}

const MAX_QUOTED = 220;

function quote(sentence: string): string {
  const words = sentence.replace(/\s+/g, ' ');
  return fill(t.quoted, {
    words: words.length > MAX_QUOTED ? `${words.slice(0, words.lastIndexOf(' ', MAX_QUOTED))} …` : words,
  });
}

const roughly = (mean: number): number => (mean < 10 ? Math.round(10 * mean) / 10 : Math.round(mean));

/** The strongest, and then one line for all the rest, so that the lines still add up. */
function shortened(lines: ReasonLine[], most: number, rest: string): ReasonLine[] {
  const ranked = lines.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  if (ranked.length <= most + 1) return ranked;
  return [...ranked.slice(0, most), { name: rest, weight: sum(ranked.slice(most).map(({ weight }) => weight)) }];
}

/** What was left unread is left out of the quotations too, since it was no reason. */
export function sentenceLines({ reasons, personalSpans = [] }: Reasoned, text: string, most: number): ReasonLine[] {
  const { sentences, wholeText, groups } = reasons;
  const read = (sentence: Span): string =>
    without(sentence, personalSpans)
      .map(({ start, end }) => text.slice(start, end))
      .join(' […] ');
  const lines = sentences.map((sentence) => ({ name: quote(read(sentence)), weight: sentence.logOdds }));
  const name = groups.some(({ group }) => group === 'question') ? t.lengthAndQuestion : t.length;
  return [...shortened(lines, most, t.otherSentences), { name, weight: wholeText }];
}

export function groupLines({ groups }: Reasons, most: number): ReasonLine[] {
  const lines = groups.map(({ group, count: here, usual, logOdds }) => {
    const counts = { here: count(here), usual: count(roughly(usual ?? 0)) };
    const isCounted = group !== 'other-words' && group !== 'question';
    return {
      name: groupNames[group],
      remark: isCounted ? fill(usual === undefined ? t.here : t.hereAndUsual, counts) : undefined,
      weight: logOdds,
    };
  });
  return shortened(lines, most, t.otherGroups);
}

/** "Negations: 4 here, 1 in a usual text". */
export const lineInWords = ({ name, remark }: ReasonLine): string => (remark ? `${name}: ${remark}` : name);

/** Where the sum starts and where it ends. */
export function sumOf({ start, groups }: Reasons): { start: number; total: number; hasUsual: boolean } {
  const total = start + sum(groups.map(({ logOdds }) => logOdds));
  return { start, total, hasUsual: groups.some(({ usual }) => usual !== undefined) };
}
