import type { ComponentChildren, JSX } from 'preact';
import { fill } from '../../i18n/catalogue.js';
import { percent } from '../../i18n/format.js';
import { inLocale, type Locale } from '../../i18n/locale.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import type { Warning } from '../evaluate/warning.js';
import { limitsOf } from '../model/card.js';
import type { ModelCard } from '../model/model.js';
import type { FalseShare } from '../unlabelled/false-share.js';
import { figuresOf } from './figures.js';
import { alert, bullets, paragraph, renderPage, section } from './page.js';
import {
  chanceTable,
  coefficientTables,
  confusionTable,
  deLongTable,
  flagsTable,
  groupTables,
  judgesTable,
  pairTables,
  performanceTable,
  thresholdsTable,
} from './tables.js';
import { describeRun, figure, interval } from './wording.js';
import { evaluationWords } from './words/evaluation.js';
import { groupWords, pairWords } from './words/fairness.js';
import { shareBases, shareObstacles } from './words/false-share.js';
import { cardWords, warningKinds } from './words/model-card.js';
import { translateSentence } from './words/model-sentences.js';
import { runWords, reportWords as t } from './words/report.js';

/** A model file's own sentences are in English. */
const stored = (sentence: string): ComponentChildren =>
  translateSentence(sentence) ?? <span lang="en">{sentence}</span>;

const warningOf = ({ kind, message }: Warning): JSX.Element => alert([warningKinds[kind], ' ', stored(message)]);

function shareInWords({ estimate, interval: ends, basis, obstacle }: FalseShare): string {
  const share = estimate !== null && fill(t.falseShare, { share: `${percent(estimate)} ${interval(ends, percent)}` });
  return [share, shareBases[basis], obstacle && shareObstacles[obstacle]].filter(Boolean).join(' ');
}

/** What was evaluated, and the headline figures. */
export function summaryOf(evaluation: Evaluation): ComponentChildren {
  const { auc, aucInterval, beatsChance, abstentionShare, protocol, incoming } = evaluation;
  const figures = { auc: `${figure(auc)} ${interval(aucInterval)}`, share: percent(abstentionShare) };
  return [
    paragraph(`${describeRun(evaluation)} ${fill(t.summary, figures)}`),
    incoming && paragraph(shareInWords(incoming.falseShare)),
    protocol === 'paper' && alert(`${runWords.paper} ${t.trustNested}`),
    !beatsChance && alert(evaluationWords.likeChance),
  ];
}

function sectionsOf(evaluation: Evaluation, card?: ModelCard): ComponentChildren {
  const { warnings, errorRates, incoming } = evaluation;
  const limits = card ? [...card.notes, ...card.limits] : limitsOf(typeof incoming?.falseShare.estimate === 'number');
  const tables = [performanceTable, flagsTable, deLongTable, judgesTable, confusionTable, chanceTable];
  return [
    section(t.warnings, warnings.length === 0 && t.noWarnings, warnings.map(warningOf)),
    section(
      t.performance,
      false,
      tables.map((table) => table(evaluation)),
    ),
    section(t.figures, false, <div class="pairs">{figuresOf(evaluation)}</div>),
    section(t.thresholds, t.thresholdsRemark, thresholdsTable(evaluation)),
    errorRates.length > 0 && section(groupWords.title, false, groupTables(errorRates)),
    card?.pairs && section(pairWords.title, false, pairTables(card.pairs)),
    !!card?.coefficients.length &&
      section(
        cardWords.coefficients,
        `${t.coefficientsRemark} ${cardWords.coefficientsRemark}`,
        coefficientTables(card.coefficients),
      ),
    section(cardWords.limits, card && [cardWords.origin, ': ', stored(card.origin)], bullets(limits.map(stored))),
  ];
}

interface ReportContents {
  title: string;
  evaluation: Evaluation;
  /** Adds coefficients and notes. */
  card?: ModelCard;
  /** English by default. */
  language?: Locale;
}

/** An evaluation as one HTML page that has no scripts and loads nothing. */
export function renderReport({ title, evaluation, card, language = 'en' }: ReportContents): string {
  return inLocale(language, () =>
    renderPage(fill(t.title, { title }), '', [summaryOf(evaluation), sectionsOf(evaluation, card)]),
  );
}
