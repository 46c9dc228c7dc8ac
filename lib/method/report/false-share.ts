import { percent } from '../../percent.js';
import type { RateSource } from '../model/score-types.js';
import type { FalseShare, ShareBasis } from '../unlabelled/false-share.js';

const OBSTACLES: Record<NonNullable<FalseShare['obstacle']>, string> = {
  alike: 'the known false texts cannot be told from the others',
  wide: 'more known false texts are needed',
  unlike: 'the texts labelled true look more suspicious than the unlabelled ones, which are then not all that came in',
};

const BASES: Record<Exclude<ShareBasis, 'unknown'>, string> = {
  assumed:
    'This assumes that the known false reports read like the unknown ones. Only cases drawn by lot can show that.',
  supported: 'Cases drawn by lot support this.',
  lot: 'This comes from the cases drawn by lot, since the texts give no estimate that agrees with them.',
};

export function describeFalseShare({ estimate, interval, basis, obstacle = 'wide' }: FalseShare): string {
  const range = interval.map((end) => percent(end, 0)).join(' to ');
  return estimate === null || basis === 'unknown'
    ? `The data cannot tell the share of false reports (${range}): ${OBSTACLES[obstacle]}. No estimate is used.`
    : `About ${percent(estimate, 0)} of incoming reports are false (${range}). ${BASES[basis]}`;
}

const RATE_SOURCES: Record<RateSource, string> = {
  setting: 'as was set',
  estimate: 'as the model estimates from unlabelled reports',
  lot: 'as among cases drawn by lot',
  training: 'as in the training data',
};

export const describeRate = (rate: number, source?: RateSource): string =>
  `${percent(rate)} of statements are false${source ? `, ${RATE_SOURCES[source]}` : ''}`;
