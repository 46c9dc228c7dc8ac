import type { JSX } from 'preact';
import { strongest, wordLines } from '../../../documents/describe-result.js';
import { groupLines, type ReasonLine, sentenceLines, sumOf } from '../../../documents/reason-lines.js';
import { effects, explanationWords as t } from '../../../documents/words/explanation.js';
import { fill } from '../../../i18n/catalogue.js';
import { signed } from '../../../i18n/format.js';
import type { Span } from '../../../method/forms/span.js';
import type { Reasons } from '../../../method/model/reasons.js';
import { sum } from '../../../method/solvers/numbers.js';
import type { Contribution } from '../../api/types.js';
import { WeightList, Weights } from '../../components/weight-list.js';

const LINES = 5;

interface Props {
  /** A score that release 0.1.0 stored has none. */
  reasons?: Reasons;
  personalSpans?: Span[];
  contributions: Contribution[];
  /** What the spans point into. */
  text: string;
}

/** What moved a score: its sentences and its kinds of words, and one click away the words themselves. */
export function Factors({ reasons, personalSpans, contributions, text }: Props): JSX.Element {
  const listed = strongest(contributions);
  const others = contributions.filter((each) => !listed.includes(each)).map(({ logOdds }) => logOdds);
  return (
    <>
      {reasons && <LayReasons reasons={reasons} personalSpans={personalSpans} text={text} />}
      <details open={!reasons}>
        <summary>{t.byWord}</summary>
        <WeightList headings={effects} weights={wordLines(contributions, text)} />
        <p class="footnote">
          {t.scale} {others.length > 0 && fill(t.others, { weight: signed(sum(others)) })}
        </p>
      </details>
    </>
  );
}

function LayReasons({
  reasons,
  personalSpans,
  text,
}: Omit<Props, 'contributions'> & { reasons: Reasons }): JSX.Element {
  const lists: [string, ReasonLine[]][] = [
    [t.bySentence, sentenceLines({ reasons, personalSpans }, text, LINES)],
    [t.byGroup, groupLines(reasons, LINES)],
  ];
  const greatest = Math.max(...lists.flatMap(([, lines]) => lines.map(({ weight }) => Math.abs(weight))));
  const { start, total, hasUsual } = sumOf(reasons);
  return (
    <>
      {lists.map(([heading, lines]) => (
        <div key={heading}>
          <h3>{heading}</h3>
          <Weights weights={lines} greatest={greatest} />
        </div>
      ))}
      <p class="footnote">
        {hasUsual && t.againstUsual} {fill(t.addsUp, { start: signed(start), total: signed(total) })}
      </p>
    </>
  );
}
