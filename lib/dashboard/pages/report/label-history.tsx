import type { JSX } from 'preact';
import { grounds, outcomes } from '../../../documents/words/results.js';
import { dateTime } from '../../../i18n/format.js';
import type { LabelEntry } from '../../../records/reports.js';
import { Badge } from '../../components/badge.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { outcomeWords as t } from '../../i18n/outcome.js';

const inWords = (entry: LabelEntry): string =>
  entry.outcome === 'pending'
    ? t.withdrawal
    : [outcomes[entry.outcome], entry.grounds && grounds[entry.grounds], entry.scoreSeen ? t.seen : t.unseen]
        .filter(Boolean)
        .join(' · ');

export function LabelLine({ entry }: { entry: LabelEntry }): JSX.Element {
  const { may, urlOf } = useWorkspace();
  const { by, at, batch, withdrawn } = entry;
  return (
    <div class="label-line">
      {withdrawn ? <s>{inWords(entry)}</s> : inWords(entry)}
      <small>
        <bdi>{by}</bdi>, {dateTime(at)}
        {batch && <>, {may('view-batches') ? <a href={urlOf('batches', batch)}>{t.fromSheet}</a> : t.fromSheet}</>}
        {withdrawn && `. ${t.noLongerCounts}`}
      </small>
    </div>
  );
}

/** Newest first. The entry that stands is marked where it is not the newest. */
export function LabelHistory({ history, standing }: { history: LabelEntry[]; standing?: LabelEntry }): JSX.Element {
  return (
    <div>
      <h3>{t.history}</h3>
      <ul class="history">
        {history.toReversed().map((entry, at) => (
          <li key={history.length - at}>
            {at > 0 && entry === standing && <Badge tone="info">{t.stands}</Badge>}
            <LabelLine entry={entry} />
          </li>
        ))}
      </ul>
    </div>
  );
}
