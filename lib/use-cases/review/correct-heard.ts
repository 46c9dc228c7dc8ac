import { ConflictError, InputError } from '../../errors.js';
import { speakersOf, withHeard } from '../../intake/hearings/transcript.js';
import { comparable } from '../../records/cases.js';
import { labelledAnswers } from '../../records/history.js';
import type { Report } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { NO_SCORE } from '../../records/vocabulary.js';
import { audit } from '../../store/data/audit.js';
import { deleteDetails, saveEntry } from '../../store/data/entries.js';
import { getText } from '../../store/data/texts.js';
import type { Backend } from '../../store/services/backend.js';
import { enqueue } from '../../store/services/queue.js';
import { requireReport } from '../cases/find.js';
import type { RescoreRequest } from '../scoring/rescore.js';
import { publicReport } from './read.js';

/** Says which of a hearing's speakers is the person heard. Its scores were someone else's, so it is scored anew. */
export async function correctHeard(
  backend: Backend,
  collection: Collection,
  id: string,
  heard: string[],
  by: string,
): Promise<Report> {
  const { store } = backend;
  const report = await requireReport(store, { collection: collection.name, id });
  const { text = '', hearing } = (await getText(store, report)) ?? {};
  const speakers = speakersOf(hearing?.turns ?? []);
  if (!hearing || !speakers.some(Boolean)) throw new InputError(`Report ${id} is no transcript with speakers.`);
  if (report.outcome !== 'pending' || labelledAnswers(report.labels))
    throw new ConflictError({ code: 'hearing-labelled' });
  const placesOf = (name: string): number[] =>
    speakers.flatMap((each, at) => (comparable(each) === comparable(name) ? at : []));
  const unknown = heard.find((name) => placesOf(name).length === 0);
  if (unknown !== undefined) throw new InputError(`Hearing ${id} has no speaker "${unknown}".`);
  const heardSpeakers = heard.flatMap(placesOf);
  if (!withHeard(text, hearing.turns, heardSpeakers)) throw new InputError({ code: 'silent-speakers' });

  await audit(store, collection.name, { by, action: 'correct', subject: id, detail: 'who is heard' });
  const unscored = { ...NO_SCORE, status: 'awaiting-model', reason: undefined, sampled: false } as const;
  const saved = await saveEntry(store, { ...report, ...unscored, heardSpeakers });
  if (!saved) return correctHeard(backend, collection, id, heard, by);
  await deleteDetails(store, saved);
  await enqueue(backend, { rescore: { collection: collection.name, scope: 'waiting', id } satisfies RescoreRequest });
  return publicReport(collection, saved);
}
