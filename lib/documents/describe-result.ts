// Describes results in the current locale.
import { fill, lookUp } from '../i18n/catalogue.js';
import type { Attribution } from '../method/recipes/common/recipe.js';
import { featureInWords } from '../method/report/words/features.js';
import type { Result } from '../records/reports.js';
import type { ReasonLine } from './reason-lines.js';
import { explanationWords, families } from './words/explanation.js';
import { reasons, remedies } from './words/reasons.js';

const WORDINGS_SHOWN = 3;
const LISTED_EACH_WAY = 8;
const NEGLIGIBLE = 0.01;
/** The two probabilities differ by rounding even when no adjustment was made. */
const ROUNDING = 1e-9;

/** Only a pilot leaves a scored report without its probability. */
const causeOf = ({ status, reason }: Result): string => reason ?? (status === 'scored' ? 'hidden' : status);

/** Why there is no score. */
export const reasonOf = (result: Result): string => lookUp(reasons, causeOf(result)) ?? causeOf(result);

/** What to do about there being no score. */
export const remedyOf = (result: Result): string | undefined => lookUp(remedies, causeOf(result));

/** The model's own probability, if the one that is shown was adjusted to another base rate. */
export function adjustedFrom({ probability, modelProbability }: Result): number | undefined {
  if (probability === null || modelProbability === null) return undefined;
  return Math.abs(probability - modelProbability) > ROUNDING ? modelProbability : undefined;
}

/** The contributions that moved the score most in each direction, strongest first. */
export function strongest<Part extends Attribution>(contributions: Part[]): Part[] {
  const ranked = contributions.toSorted((a, b) => Math.abs(b.logOdds) - Math.abs(a.logOdds));
  return [1, -1].flatMap((sign) =>
    ranked.filter(({ logOdds }) => sign * logOdds >= NEGLIGIBLE).slice(0, LISTED_EACH_WAY),
  );
}

/** The words as the text has them, since a feature's own name is a folded form or a tag. */
export function wordingOf({ feature, spans }: Attribution, text: string): string {
  const written = spans.map(({ start, end }) => text.slice(start, end));
  if (!/[\p{L}\p{N}]/u.test(written.join(''))) return featureInWords(feature);
  const distinct = [...new Map(written.map((words) => [words.toLowerCase(), words])).values()];
  const quoted = distinct.slice(0, WORDINGS_SHOWN).map((words) => fill(explanationWords.quoted, { words }));
  return quoted.join(', ') + (distinct.length > WORDINGS_SHOWN ? '…' : '');
}

/** The strongest contributions, each with its kind where its words alone do not show it. */
export function wordLines(contributions: (Attribution & { family?: string })[], text: string): ReasonLine[] {
  return strongest(contributions).map((each) => {
    const { feature, family, spans, logOdds } = each;
    const name = wordingOf(each, text);
    const kind = /^[#@]./.test(feature) && featureInWords(feature) !== name && featureInWords(feature).toLowerCase();
    const remark = [family && lookUp(families, family), kind, spans.length > 1 && `×${spans.length}`];
    return { name, remark: remark.filter(Boolean).join(' · '), weight: logOdds };
  });
}
