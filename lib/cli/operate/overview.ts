import { gapInWords } from '../../method/report/fairness-tables.js';
import { groupWords } from '../../method/report/words/fairness.js';
import type { Answer } from '../../method/review/does-it-help.js';
import type { Overview } from '../../records/overview.js';
import { overview } from '../../use-cases/review/overview.js';
import { print } from '../terminal/output.js';
import { connectToCollection, type TargetOptions } from './connect.js';

const ANSWERS: Record<Answer, string> = {
  helps: 'Yes: ranked cases turn out false more often than drawn ones.',
  worse: 'No: ranked cases turn out false less often than drawn ones.',
  little: 'Little, if at all: any gain is below 10 in 100.',
  'too-early': 'It is too early to tell.',
};

const per100 = (share: number): number => Math.round(100 * share);

const inWords = (share: number, [low, high]: number[]): string =>
  `${per100(share)} in 100 (95% interval: ${per100(low)} to ${per100(high)})`;

function shareLine(name: string, { share, interval, confirmedFalse, followedUp }: Overview['flagged']): string {
  if (share === null || !interval) return `  ${name}: none followed up`;
  return `  ${name}: ${inWords(share, interval)}, from ${confirmedFalse} of ${followedUp}`;
}

function pilotLines({ answer, ranked, drawn, gain, outcomesNeeded, open }: NonNullable<Overview['pilot']>): string[] {
  const needed = outcomesNeeded > 0 ? ` About ${outcomesNeeded} more outcomes are needed.` : '';
  return [
    `Does it help? ${ANSWERS[answer]}${needed}`,
    shareLine('chosen by rank', ranked),
    shareLine('drawn by lot', drawn),
    ...(gain ? [`  gain: ${inWords(gain.share, gain.interval)}`] : []),
    `  ${open} listed cases have no outcome yet.`,
  ];
}

function describe({ volume, toReview, flagged, sample, notCounted, pilot, gaps, countedAt }: Overview): string {
  return [
    `${volume.total} reports, ${toReview} to review. ${countedAt ? `Counted at ${countedAt}.` : 'Not counted yet.'}`,
    'Confirmed false, of those followed up:',
    shareLine('high and medium priority', flagged),
    shareLine('random sample of low scores', sample),
    ...(notCounted > 0 ? [`  ${notCounted} follow-ups are left out: they may have come before the score.`] : []),
    ...(pilot ? pilotLines(pilot) : []),
    ...gaps.map(
      (gap) => `Warning. ${gap.source === 'live' ? groupWords.inLive : groupWords.inEvaluation} ${gapInWords(gap)}`,
    ),
  ].join('\n');
}

export async function show(options: TargetOptions): Promise<void> {
  const { backend, collection } = await connectToCollection(options);
  print(options, await overview(backend, collection), describe);
}
