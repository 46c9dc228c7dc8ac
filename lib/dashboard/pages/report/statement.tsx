import type { JSX } from 'preact';
import { blocksOf } from '../../../method/forms/span.js';
import type { ReportDetail } from '../../api/types.js';
import { Card } from '../../components/card.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { reportWords as t } from '../../i18n/report.js';
import { MarkedText, MarkLegend } from './marked-text.js';

/** A document's text, with the parts that the model read set apart from the form around them. */
export function Statement({ report, text }: { report: ReportDetail; text: string }): JSX.Element {
  const { language } = useWorkspace().collection;
  const whole = { start: 0, end: text.length };
  const { statement = whole, statementSpans = [whole], contributions } = report;
  const blocks = blocksOf(text, statementSpans);
  const isForm = blocks.some(({ isRead }) => !isRead);
  return (
    <Card title={t.text}>
      {contributions.length > 0 && <MarkLegend hasPersonal={Boolean(report.personalSpans?.length)} />}
      {blocks.map((block) => (
        <div key={block.start} class={`part ${block.isRead ? 'read' : 'unread'}`}>
          {isForm && <h3>{block.isRead ? t.read : t.notRead}</h3>}
          <p class="prose" lang={language}>
            {block.isRead ? (
              <MarkedText
                text={text}
                range={statement}
                shown={block}
                contributions={contributions}
                personal={report.personalSpans}
              />
            ) : (
              text.slice(block.start, block.end).trim()
            )}
          </p>
        </div>
      ))}
    </Card>
  );
}
