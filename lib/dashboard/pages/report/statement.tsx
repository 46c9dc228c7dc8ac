import type { JSX } from 'preact';
import type { ReportDetail } from '../../api/types.js';
import { Card } from '../../components/card.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { reportWords as t } from '../../i18n/report.js';
import { MarkedText, MarkLegend } from './marked-text.js';

/** A document's text, with the part that the model read set apart from the form around it. */
export function Statement({ report, text }: { report: ReportDetail; text: string }): JSX.Element {
  const { language } = useWorkspace().collection;
  const { statement = { start: 0, end: text.length }, contributions } = report;
  const [before, after] = [text.slice(0, statement.start).trim(), text.slice(statement.end).trim()];
  const part = (heading: string, kind: string, content: JSX.Element | string): JSX.Element => (
    <div class={`part ${kind}`}>
      {(before || after) && <h3>{heading}</h3>}
      <p class="prose" lang={language}>
        {content}
      </p>
    </div>
  );
  return (
    <Card title={t.text}>
      {contributions.length > 0 && <MarkLegend />}
      {before && part(t.notRead, 'unread', before)}
      {part(t.read, 'read', <MarkedText text={text} range={statement} contributions={contributions} />)}
      {after && part(t.notRead, 'unread', after)}
    </Card>
  );
}
