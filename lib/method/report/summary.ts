// The opening of the evaluation report, which the dossier has too.
import type { ComponentChildren } from 'preact';
import { fill } from '../../i18n/catalogue.js';
import { count, percent } from '../../i18n/format.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { IncomingFigures } from '../evaluate/incoming.js';
import type { FalseShare } from '../unlabelled/false-share.js';
import { alert, bullets, paragraph } from './page.js';
import { describeRun, figure, interval } from './wording.js';
import { evaluationWords } from './words/evaluation.js';
import { shareBases, shareObstacles, shareWords } from './words/false-share.js';
import { runWords, reportWords as t } from './words/report.js';

function shareInWords({ estimate, interval: ends, basis, obstacle }: FalseShare): string {
  const share = estimate !== null && fill(t.falseShare, { share: `${percent(estimate)} ${interval(ends, percent)}` });
  return [share, shareBases[basis], obstacle && shareObstacles[obstacle]].filter(Boolean).join(' ');
}

function incomingInWords({ unlabelled, auc, high }: IncomingFigures): string[] {
  return [
    `${shareWords.unlabelled}: ${count(unlabelled)}`,
    auc !== null && `${shareWords.auc}: ${figure(auc)}`,
    `${shareWords.falseHigh}: ${percent(high.deceptive)}`,
    high.truthful !== null && `${shareWords.trueHigh}: ${percent(high.truthful)}`,
  ].filter((line) => line !== false);
}

/** What was evaluated, and the headline figures. */
export function summaryOf(evaluation: Evaluation): ComponentChildren {
  const { auc, aucInterval, beatsChance, abstentionShare, protocol, incoming } = evaluation;
  const figures = { auc: `${figure(auc)} ${interval(aucInterval)}`, share: percent(abstentionShare) };
  return [
    paragraph(`${describeRun(evaluation)} ${fill(t.summary, figures)}`),
    incoming && paragraph(shareInWords(incoming.falseShare)),
    incoming && bullets(incomingInWords(incoming)),
    protocol === 'paper' && alert(`${runWords.paper} ${t.trustNested}`),
    !beatsChance && alert(evaluationWords.likeChance),
  ];
}
