// Working through the queue: taking a case, and going on to the next.
import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { isDecided } from '../../../records/history.js';
import type { Report } from '../../../records/reports.js';
import { fillPage } from '../../api/paging.js';
import { Problem } from '../../components/problem.js';
import { useAction } from '../../hooks/use-action.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { outcomeWords as t } from '../../i18n/outcome.js';
import { listedBefore, queueQueryOf } from '../../navigation/queue-position.js';
import { navigate } from '../../navigation/routes.js';

export const NEXT_BUTTON_ID = 'next-case';

interface Props {
  report: Report;
  refresh(): Promise<unknown>;
}

export function CaseWork({ report, refresh }: Props): JSX.Element | null {
  const { api, may, urlOf, user, collection } = useWorkspace();
  const { run, isBusy, error } = useAction();
  const { id, takenBy, status } = report;
  if (!may('label') || status === 'imported') return takenBy ? <p>{fill(t.takenBy, { name: takenBy })}</p> : null;

  const isMine = takenBy === user;
  const take = (): Promise<unknown> =>
    api.post('/reports/{id}/taker', { params: { id }, body: { release: isMine, from: takenBy } }).finally(refresh);
  /** The next pending case of the reader's list that no colleague has. At the end of the list, the list itself. */
  const goOn = async (): Promise<void> => {
    const { search, cursor, ...filters } = queueQueryOf(collection.name);
    const passed = new Set([id, ...listedBefore(id)]);
    const isNext = (each: Report): boolean =>
      !passed.has(each.id) && each.status !== 'rejected' && (each.takenBy ?? user) === user;
    const { items } = await fillPage((query) => api.get('/reports', { query }), { ...filters, outcome: 'pending' });
    navigate(urlOf('reports', items.find(isNext)?.id ?? filters));
  };
  return (
    <div class="stack case-work">
      {takenBy && <p>{fill(t.takenBy, { name: takenBy })}</p>}
      <div class="actions">
        <button type="button" id={NEXT_BUTTON_ID} aria-disabled={isBusy} onClick={() => run(goOn)}>
          {t.next}
        </button>
        {!isDecided(report) && (
          <button type="button" aria-disabled={isBusy} onClick={() => run(take)}>
            {isMine ? t.release : takenBy ? t.takeOver : t.take}
          </button>
        )}
      </div>
      <Problem error={error} />
    </div>
  );
}
