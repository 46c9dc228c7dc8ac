// Describes results in the current locale.

import type { Report, Result } from '../../../records/reports.js';
import { fileNameOfKey } from '../../../store/data/prefixes.js';
import type { Contribution } from '../../api/types.js';
import { batchWords } from '../../i18n/batches.js';
import { fill, lookUp } from '../../i18n/catalogue.js';
import { common } from '../../i18n/common.js';
import { families, featureKinds, wholeTextFeatures } from '../../i18n/explanation.js';
import { reasons, remedies } from '../../i18n/reasons.js';

const WORDINGS_SHOWN = 3;
/** The two probabilities differ by rounding even when no adjustment was made. */
const ROUNDING = 1e-9;

export function reportName({ key, row }: Report): string {
  const file = fileNameOfKey(key) || batchWords.unnamed;
  return row ? fill(common.rowOf, { file, row }) : file;
}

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

/** The words as the text has them, since a feature's own name is a folded form or a tag. */
export function wordingOf({ feature, spans }: Contribution, text: string): string {
  if (spans.length === 0) return lookUp(wholeTextFeatures, feature) ?? feature;
  const written = spans.map(({ start, end }) => text.slice(start, end));
  const distinct = [...new Map(written.map((words) => [words.toLowerCase(), words])).values()];
  const quoted = distinct.slice(0, WORDINGS_SHOWN).map((words) => fill(common.quoted, { words }));
  return quoted.join(', ') + (distinct.length > WORDINGS_SHOWN ? '…' : '');
}

/** The kind of feature, such as a word class, where its words alone do not show it. */
export function featureKindOf({ feature, family, spans }: Contribution): string {
  const kind = feature.length > 1 ? lookUp(featureKinds, feature[0]) : undefined;
  return [family && lookUp(families, family), kind, spans.length > 1 && `×${spans.length}`].filter(Boolean).join(' · ');
}
