import { type Pilot, wasAlwaysHidden } from '../../../records/follow-up.js';
import { currentLabels } from '../../../records/history.js';
import type { LabelEntry } from '../../../records/reports.js';
import type { CollectionApi } from '../../api/client.js';
import { HttpError } from '../../api/http.js';
import type { NewLabel, ReportDetail } from '../../api/types.js';

/** Someone else decided first. `seen` is the length of the history that shows their entry. */
export interface Conflict {
  newer: LabelEntry;
  seen: number;
}

/** What has been recorded about a report and its utterances, and the way to add to it. */
export interface Labelling {
  /** Oldest first. */
  labels: LabelEntry[];
  current: ReturnType<typeof currentLabels>;
  /** An imported row has no score that anyone could have seen, and a pilot hides it. */
  isScoreShown: boolean;
  /** Absent where nothing can be recorded. `seen` is how many labels the person was shown. */
  record?(label: NewLabel, seen: number): Promise<Conflict | undefined>;
}

/** The history always comes from the server, since a label that was added here could hide one that came before it. */
export function labellingOf(
  api: CollectionApi,
  report: ReportDetail,
  refresh: () => Promise<ReportDetail>,
  mayLabel: boolean,
  pilot: Pilot,
): Labelling {
  const { id, labels, status, withdrawn } = report;
  const record: Labelling['record'] = async (label, seen) => {
    try {
      await api.post('/reports/{id}/labels', { params: { id }, body: { ...label, seen } });
    } catch (error) {
      if (!(error instanceof HttpError && [404, 409].includes(error.status))) throw error;
      // If the report was erased meanwhile, this takes it off the screen.
      const history = (await refresh()).labels;
      const newer = currentLabels(history).get(label.utterance);
      if (newer && history.indexOf(newer) >= seen) return { newer, seen: history.length };
      throw error;
    }
    await refresh();
  };
  return {
    labels,
    current: currentLabels(labels),
    isScoreShown: status !== 'imported' && !wasAlwaysHidden(pilot, report),
    record: mayLabel && !withdrawn ? record : undefined,
  };
}
