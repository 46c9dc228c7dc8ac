// The text of a report in its printed explanation, with what was not read set apart.
import type { ComponentChildren, JSX } from 'preact';
import { probability } from '../i18n/format.js';
import { blocksOf, type Span, without } from '../method/forms/span.js';
import { section } from '../method/report/page.js';
import type { Explained } from '../records/explained.js';
import { handoutWords as t } from './words/handout.js';

function quoted(text: string, parts: (Span & { after?: string })[]): JSX.Element {
  const children: ComponentChildren[] = [];
  let at = 0;
  for (const { start, end, after } of parts) {
    children.push(start > at && <i>{text.slice(at, start)}</i>, text.slice(start, end), after && <b> [{after}]</b>);
    at = end;
  }
  return <p class="quoted">{[...children, at < text.length && <i key="rest">{text.slice(at)}</i>]}</p>;
}

export function textSection(text: string, { statementSpans, personalSpans = [], utterances }: Explained): JSX.Element {
  if (utterances?.some(({ score }) => score)) {
    const answers = utterances.map(({ start, end, score }) => ({
      start,
      end,
      after: typeof score?.probability === 'number' ? probability(score.probability) : undefined,
    }));
    return section(t.read, t.hearingLegend, quoted(text, answers));
  }
  if (!statementSpans) return section(t.text, false, quoted(text, [{ start: 0, end: text.length }]));
  const read = blocksOf(text, statementSpans).filter(({ isRead }) => isRead);
  return section(
    t.read,
    t.readLegend,
    quoted(
      text,
      read.flatMap((block) => without(block, personalSpans)),
    ),
  );
}
