import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count, dateTime } from '../../../i18n/format.js';
import { Problem } from '../../components/problem.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { modelWords as t } from '../../i18n/models.js';

const POLL_MS = 2000;

/** The latest rescoring, whoever began it. It looks again when `begun` changes. */
export function RescoringStatus({ begun }: { begun: number }): JSX.Element {
  const { api } = useWorkspace();
  const { value, error, isStale, reload } = useLoad(
    String(begun),
    async () => (await api.get('/rescore')).latest,
    (latest) => (latest && !latest.endedAt ? POLL_MS : undefined),
  );
  const latest = isStale ? undefined : value;
  const values = latest && {
    when: dateTime(latest.endedAt ?? latest.startedAt),
    version: latest.version,
    done: count(latest.done),
  };
  return (
    <div role="status">
      {values &&
        (latest.endedAt ? (
          <p>{fill(t.rescored, values)}</p>
        ) : (
          <label class="progress">
            {fill(t.rescoring, values)}
            <progress />
          </label>
        ))}
      <Problem error={error} onRetry={reload} />
    </div>
  );
}
