import { ConflictError, InputError } from '../../errors.js';
import { currentLabels, isDecided, withLabel } from '../../records/history.js';
import type { LabelEntry, ReportEntry } from '../../records/reports.js';
import { audit } from '../../store/data/audit.js';
import { saveEntry } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import type { Store } from '../../store/data/store.js';
import { getText } from '../../store/data/texts.js';
import { requireReport } from '../cases/find.js';

export type NewLabel = Omit<LabelEntry, 'at' | 'batch' | 'withdrawn'>;

const isRepeatOf = (label: LabelEntry | undefined, given: NewLabel): boolean =>
  !!label &&
  !label.batch &&
  (['by', 'outcome', 'grounds', 'scoreSeen'] as const).every((name) => label[name] === given[name]);

/**
 * Records what a person found. The earlier entries stay, as the history. `seen` is how many of them the person was
 * shown: if someone has decided since, the outcome is refused. A retry records nothing more.
 */
export async function recordOutcome(
  store: Store,
  id: EntryId,
  { seen, ...given }: NewLabel & { seen?: number },
): Promise<void> {
  for (let isAudited = false; ; isAudited = true) {
    const report = await requireReport(store, id);
    await checkLabel(store, report, given);
    const current = currentLabels(report.labels).get(given.utterance);
    const unseen = report.labels.slice(seen ?? Infinity).filter(({ utterance }) => utterance === given.utterance);
    if ([current, ...unseen].some((label) => isRepeatOf(label, given))) return;
    if (current && unseen.includes(current)) {
      const grounds = current.grounds ? ` (${current.grounds})` : '';
      throw new ConflictError(
        `${current.by} recorded "${current.outcome}"${grounds} at ${current.at}, after you opened the report. Look again, then decide.`,
        [{ code: 'decided-meanwhile', values: { by: current.by, outcome: current.outcome } }],
      );
    }
    const labelled = withLabel(report, given);
    if (!isAudited)
      await audit(store, id.collection, {
        by: given.by,
        action: 'label',
        subject: id.id,
        utterance: given.utterance,
        detail: given.outcome,
      });
    if (await saveEntry(store, labelled)) return;
  }
}

async function checkLabel(store: Store, report: ReportEntry, given: NewLabel): Promise<void> {
  const { outcome, grounds, utterance } = given;
  if (isDecided(given) && !grounds)
    throw new InputError(`The outcome "${outcome}" needs its grounds.`, [{ code: 'needs-grounds' }]);
  if (report.withdrawn)
    throw new ConflictError(`Report ${report.id} came with a batch that no longer counts.`, [
      { code: 'report-withdrawn' },
    ]);
  if (utterance === undefined) return;
  if (outcome === 'interviewed') throw new InputError('"interviewed" is said of a case, not of an utterance.');
  const hearing = (await getText(store, report))?.hearing;
  if (!hearing) throw new InputError(`Report ${report.id} is not a hearing, so it has no utterances to label.`);
  if (!hearing.utterances.some((each) => each.utterance === utterance)) {
    throw new InputError(`Hearing ${report.id} has no utterance ${utterance} by the person heard.`);
  }
}
