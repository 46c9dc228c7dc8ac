import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { opaqueId } from '../../digest.js';
import { inWords } from '../../i18n/findings/index.js';
import { MIN_UNLABELLED } from '../../method/features/archive.js';
import { labelledPart, unlabelledCount } from '../../method/features/corpus.js';
import { prepareCorpus } from '../../method/features/prepare-corpus.js';
import { hasRows, needOf, ROWS_TO_TRAIN, ROWS_TO_TRUST, rowCounts } from '../../method/recipes/enough-rows.js';
import { decodePack } from '../../method/text/pack.js';
import { textSettings } from '../../method/text/read.js';
import { faultsOf } from '../../records/gate.js';
import type { ModelVersion } from '../../records/models.js';
import { listRuns, updateRun } from '../../store/data/runs.js';
import { textVersionOf } from '../../store/data/texts.js';
import { LAYER_PATH } from '../../store/services/layer-paths.js';
import { now } from '../../time.js';
import { requireVersion } from '../models/catalogue.js';
import { liveModel } from '../scoring/live-model.js';
import { incomingReports } from './incoming-reports.js';
import { type Standing, viewOfLive } from './live-view.js';
import { pairSources } from './pair-check.js';
import { describeData } from './provenance.js';
import { writeCorpus, writeRunFile } from './run-files.js';
import type { Ending, RunContext } from './step.js';
import { readRows, rowId } from './stored-rows.js';
import { type Labelled, trainingSet, withinLimit } from './training-set.js';

/** Grounds that do not rest on someone's reading of the text. */
const TRUSTED_GROUNDS = ['confession', 'judgment', 'evidence'];
const SETTLED_OUTCOMES = ['published', 'held', 'refused', 'unchanged'];

/** Freezes the labels, and analyses each text once. `code` names the version of the training code. */
export async function takeSnapshot(context: RunContext, code: string): Promise<Ending | undefined> {
  const { backend, collection, run } = context;
  const { store } = backend;
  const takenAt = now();
  const pack = decodePack(await readFile(join(backend.layers ?? '', LAYER_PATH.pack(collection.language))));
  const available = await trainingSet(store, collection);
  const labelled = withinLimit(available);
  const data = labelled.map((row) => [rowId(row), row.label, textVersionOf(row), row.grounds]);
  const incoming = await incomingReports(store, collection);
  const { unlabelledTotal: total, lot } = incoming;
  const archive = total < MIN_UNLABELLED ? [] : [total, lot, incoming.unlabelled.map(({ id }) => id)];
  const fingerprint = opaqueId([...data, ...archive], collection, pack.checksum, code);
  await updateRun(store, run, { fingerprint, rows: labelled.length });

  const earlier = (await listRuns(store, collection.name, 30)).find(({ outcome = '' }) =>
    SETTLED_OUTCOMES.includes(outcome),
  );
  if (earlier?.fingerprint === fingerprint) {
    return {
      outcome: 'unchanged',
      message: 'The data, settings, language pack and code are as they were in the last run.',
    };
  }
  const { rows, unlabelled } = await readRows(store, collection, labelled, incoming);
  const { unit, dictionary } = collection;
  const settings = { unit, text: textSettings(collection), dictionary };
  const corpus = prepareCorpus(rows, pack, settings, { rows: unlabelled, total });
  const counts = rowCounts(corpus);
  const shortage = hasRows(counts, ROWS_TO_TRAIN)
    ? groupShortage(labelledPart(corpus).groups)
    : inWords(needOf(counts, ROWS_TO_TRUST, unit));
  if (shortage) return { outcome: 'too-few-labels', message: shortage };

  const loaded = await liveModel(backend, collection.name);
  const version = loaded && (await requireVersion(store, collection.name, loaded.model.version));
  const standings = new Map(version && labelled.map((row) => [rowId(row), standingOf(row, version)]));
  const compared = [...rows.map((row) => ({ ...row, ...standings.get(row.id) })), ...unlabelled];
  await writeCorpus(context, corpus);
  await writeRunFile(context, 'snapshot', {
    takenAt,
    ...describeData(labelled, available.length, { used: unlabelledCount(corpus), total }),
    liveRecipe: loaded?.model.card.reference ? undefined : loaded?.model.recipe,
    live: loaded && viewOfLive(loaded, !!version?.gate && faultsOf(version.gate).length === 0, compared, collection),
    lot,
    pairSources: pairSources(labelled, incoming.unlabelled),
  });
}

function groupShortage(groups: (string | undefined)[]): string | undefined {
  if (groups.some((group) => group === undefined || group !== groups[0])) return undefined;
  return 'All the labels belong to one group or hearing, so none can be held out. Add labels from at least one more.';
}

/**
 * A run's model has seen no label from after its making. Of a seed or a file the stack cannot know what it learned from,
 * except that it was no report dated after the model came; the reference model learned from none of them.
 */
function standingOf(row: Labelled, { source, reference, createdAt }: ModelVersion): Standing {
  const isUnseen = source === 'run' ? row.since > createdAt : reference || (row.reportDate ?? '') > createdAt;
  const newWith = row.labelledAt > createdAt ? (row.batch?.id ?? '') : undefined;
  return { isUnseen, isTrusted: TRUSTED_GROUNDS.includes(row.grounds ?? ''), newWith };
}
