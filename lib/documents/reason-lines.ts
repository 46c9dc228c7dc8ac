// The lines of an explanation, as the page, the printed sheet and the command line all show them.
import { fill } from '../i18n/catalogue.js';
import { count } from '../i18n/format.js';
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

const MAX_QUOTED = 220;

function quote(sentence: string): string {
  const words = sentence.replace(/\s+/g, ' ');
  return fill(t.quoted, {
    words: words.length > MAX_QUOTED ? `${words.slice(0, words.lastIndexOf(' ', MAX_QUOTED))} …` : words,
  });
}

/** The strongest, and then one line for all the rest, so that the lines still add up. */
function shortened(lines: ReasonLine[], most: number, rest: string): ReasonLine[] {
  const ranked = lines.toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  if (ranked.length <= most + 1) return ranked;
  return [...ranked.slice(0, most), { name: rest, weight: sum(ranked.slice(most).map(({ weight }) => weight)) }];
}

export function sentenceLines({ sentences, wholeText, groups }: Reasons, text: string, most: number): ReasonLine[] {
  const lines = sentences.map(({ start, end, logOdds }) => ({ name: quote(text.slice(start, end)), weight: logOdds }));
  const name = groups.some(({ group }) => group === 'question') ? t.lengthAndQuestion : t.length;
  return [...shortened(lines, most, t.otherSentences), { name, weight: wholeText }];
}

export function groupLines({ groups }: Reasons, most: number): ReasonLine[] {
  const lines = groups.map(({ group, count: here, usual, logOdds }) => {
    const counts = { here: count(here), usual: count(usual ?? 0) };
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
