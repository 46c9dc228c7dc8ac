import type { ComponentChildren, JSX } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { percent } from '../../percent.js';
import type { Evaluation } from '../evaluate/evaluation.js';
import { limitsOf } from '../model/card.js';
import type { ModelCard } from '../model/model.js';
import { describeFalseShare } from './false-share.js';
import { figuresOf } from './figures.js';
import {
  chanceTable,
  coefficientTables,
  confusionTable,
  deLongTable,
  errorTables,
  judgesTable,
  performanceTable,
  thresholdsTable,
} from './tables.js';
import { describeRun, figure, interval, PAPER_PROTOCOL_CAVEAT } from './wording.js';

/** It is escaped like any text, so it cannot hold `<`, `&` or double quotes. */
const STYLE = `
  body { font: 15px/1.45 system-ui, sans-serif; color: #222; background: #fff; max-width: 58rem; margin: 2rem auto; padding: 0 1rem }
  h1 { font-size: 1.6em; overflow-wrap: anywhere }
  h2 { font-size: 1.2em; margin-top: 1.8em; border-bottom: 1px solid #bbb; break-after: avoid }
  h2 + p { break-after: avoid }
  table { border-collapse: collapse; width: 100%; margin: 1em 0; font-size: .9em; font-variant-numeric: tabular-nums }
  tr, p { break-inside: avoid }
  td { white-space: nowrap }
  th, td { padding: .2em .5em; text-align: right; border-bottom: 1px solid #e4e4e4 }
  thead th { border-bottom-color: #777; vertical-align: bottom }
  th:first-child { text-align: left }
  tbody th { font-weight: normal }
  figure { margin: .6em 0; break-inside: avoid }
  figcaption { font-size: .9em }
  .pairs { display: grid; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); gap: 0 2rem; align-items: start }
  .alert { border-left: 4px solid #d55e00; padding: .4em .8em; background: #fdf1e8 }
  @page { margin: 16mm }
  @media print { body { font-size: 9pt; margin: 0; max-width: none } .pairs { grid-template-columns: 1fr 1fr } }
`;

const alert = (message: string): JSX.Element => <p class="alert">{message}</p>;

const section = (title: string, remark: ComponentChildren, body: ComponentChildren): JSX.Element => (
  <section>
    <h2>{title}</h2>
    {remark && <p>{remark}</p>}
    {body}
  </section>
);

function summaryOf(evaluation: Evaluation): ComponentChildren {
  const { auc, aucInterval, beatsChance, abstentionShare, protocol, warnings } = evaluation;
  return [
    <p key="run">
      {describeRun(evaluation)} The AUC is {figure(auc)} {interval(aucInterval)}. Scoring would abstain on{' '}
      {percent(abstentionShare)} of these rows; they are counted all the same.
    </p>,
    evaluation.incoming && <p key="share">{describeFalseShare(evaluation.incoming.falseShare)}</p>,
    protocol === 'paper' && alert(`${PAPER_PROTOCOL_CAVEAT} Trust only the row marked "nested".`),
    !beatsChance && alert('This result cannot be told from chance.'),
    section(
      'Warnings',
      warnings.length === 0 && 'No check found the corpus to give its labels away.',
      warnings.map(({ message }) => alert(message)),
    ),
  ];
}

function sectionsOf(evaluation: Evaluation, card?: ModelCard): ComponentChildren {
  const limits = [
    ...(card?.notes ?? []),
    ...(card?.limits ?? limitsOf(typeof evaluation.incoming?.falseShare.estimate === 'number')),
  ];
  return [
    section('Performance', false, [
      performanceTable(evaluation),
      deLongTable(evaluation),
      judgesTable(evaluation),
      confusionTable(evaluation),
      chanceTable(evaluation),
    ]),
    section('Figures', false, <div class="pairs">{figuresOf(evaluation)}</div>),
    section(
      'How many flags would be right',
      'That depends on how many statements are false where the model is used, which is seldom known. Thresholds are ' +
        'on the unadjusted probability.',
      thresholdsTable(evaluation),
    ),
    evaluation.errorRates.length > 0 &&
      section(
        'Errors by subgroup',
        'A rate from a few dozen rows is rough. A number such as #1 stands for a value that could name a person or a case.',
        errorTables(evaluation),
      ),
    card?.coefficients.length
      ? section(
          'Strongest coefficients',
          'From a fit to all rows. Weights of different transforms cannot be compared. # marks a tag and * a statistic.',
          coefficientTables(card.coefficients),
        )
      : undefined,
    section(
      'Limits',
      card && `Data: ${card.origin}`,
      <ul>
        {limits.map((limit) => (
          <li key={limit}>{limit}</li>
        ))}
      </ul>,
    ),
  ];
}

/** An evaluation as one HTML page that has no scripts and loads nothing. The card adds coefficients and notes. */
export function renderReport({
  title,
  evaluation,
  card,
}: {
  title: string;
  evaluation: Evaluation;
  card?: ModelCard;
}): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Evaluation: {title}</title>
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          <h1>Evaluation: {title}</h1>
          {summaryOf(evaluation)}
          {sectionsOf(evaluation, card)}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}
