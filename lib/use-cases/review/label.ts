import { InputError, NotFoundError } from '../../errors.js';
import type { Entry, LabelEntry, ReportEntry } from '../../records/reports.js';
import { labelOf } from '../../records/vocabulary.js';
import { audit } from '../../store/data/audit.js';
import { addLabel, getEntry, listLabels, updateEntry } from '../../store/data/entries.js';
import type { EntryId } from '../../store/data/entry-keys.js';
import { purgeErased } from '../../store/data/purge.js';
import type { Store } from '../../store/data/store.js';
import { getText } from '../../store/data/texts.js';
import { now } from '../../time.js';

export type NewLabel = Omit<LabelEntry, 'at'>;

/** Records what a person found. The earlier entries stay, as the history. */
export async function recordOutcome(store: Store, id: EntryId, given: NewLabel): Promise<void> {
  const entry = await getEntry(store, id);
  if (!entry || entry.kind === 'erased') throw new NotFoundError(`There is no report ${id.id} in ${id.collection}.`);
  await checkLabel(store, entry, given);
  const label = { ...given, at: now() };
  await audit(store, id.collection, { by: label.by, action: 'label', subject: id.id, detail: label.outcome });
  if (entry.kind === 'report') await addLabel(store, id, label);
  const saved = await updateEntry(store, id, async (current) => {
    if (current.kind === 'erased') return undefined;
    if (current.kind === 'report') return withOutcome(current, await listLabels(store, id));
    const { grounds, by, at } = label;
    return { ...current, labels: [...current.labels, { label: labelOf(label.outcome) ?? null, grounds, by, at }] };
  });
  if (saved?.kind === 'erased') await purgeErased(store, id);
}

async function checkLabel(store: Store, entry: Entry, { outcome, grounds, utterance }: NewLabel): Promise<void> {
  if (labelOf(outcome) && !grounds) throw new InputError(`The outcome "${outcome}" needs its grounds.`);
  if (utterance === undefined) return;
  if (outcome === 'interviewed') throw new InputError('"interviewed" is said of a case, not of an utterance.');
  const hearing = (await getText(store, entry))?.hearing;
  if (!hearing) throw new InputError(`Report ${entry.id} is not a hearing, so it has no utterances to label.`);
  if (!hearing.utterances.some((each) => each.utterance === utterance)) {
    throw new InputError(`Hearing ${entry.id} has no utterance ${utterance} by the person heard.`);
  }
}

/** The current label of each utterance, and under the key `undefined` that of the report as a whole. */
export function currentLabels(history: LabelEntry[]): Map<number | undefined, LabelEntry> {
  return new Map(history.map((label) => [label.utterance, label]));
}

function withOutcome(report: ReportEntry, history: LabelEntry[]): ReportEntry {
  const standing = currentLabels(history);
  const whole = standing.get(undefined);
  const isLabel = ({ outcome }: LabelEntry): boolean => labelOf(outcome) !== undefined;
  return {
    ...report,
    outcome: whole?.outcome ?? 'pending',
    grounds: whole?.grounds,
    decidedAt: whole?.at,
    scoreSeen: whole?.scoreSeen,
    labelledAt: [...standing.values()].some(isLabel) ? history.find(isLabel)?.at : undefined,
  };
}
