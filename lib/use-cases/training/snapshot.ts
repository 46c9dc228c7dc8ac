import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import { opaqueId } from '../../digest.js';
import { prepareCorpus } from '../../method/features/corpus.js';
import type { CorpusRow } from '../../method/features/types.js';
import { rowShortage } from '../../method/recipes/enough-rows.js';
import { decodePack } from '../../method/text/pack.js';
import { textSettings } from '../../method/text/read.js';
import type { Collection } from '../../records/settings.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { getLive } from '../../store/data/models.js';
import { listRuns, updateRun } from '../../store/data/runs.js';
import type { Store } from '../../store/data/store.js';
import { getText, type StoredText, textVersionOf } from '../../store/data/texts.js';
import { LAYER_PATH } from '../../store/services/layer-paths.js';
import { now } from '../../time.js';
import { requireVersion } from '../models/catalogue.js';
import { type LoadedModel, liveModel } from '../scoring/live-model.js';
import { describeData } from './provenance.js';
import { writeCorpus, writeRunFile } from './run-files.js';
import type { Ending, RunContext } from './step.js';
import { type Labelled, trainingSet, withinLimit } from './training-set.js';

/** Grounds that do not rest on someone's reading of the text. */
const TRUSTED_GROUNDS = ['confession', 'judgment', 'evidence'];
const SETTLED_OUTCOMES = ['published', 'held', 'refused', 'unchanged'];
const MAX_COMPARED = 5000;

const rowId = ({ id, utterance }: Labelled): string => (utterance === undefined ? id : `${id}#${utterance}`);

/** Freezes the labels, and analyses each text once. `code` names the version of the training code. */
export async function takeSnapshot(context: RunContext, code: string): Promise<Ending | undefined> {
  const { backend, collection, run } = context;
  const { store } = backend;
  const takenAt = now();
  const live = await getLive(store, collection.name);
  const pack = decodePack(await readFile(join(backend.layers ?? '', LAYER_PATH.pack(collection.language))));
  const available = await trainingSet(store, collection);
  const labelled = withinLimit(available);
  const data = labelled.map((row) => [rowId(row), row.label, textVersionOf(row), row.grounds]);
  const fingerprint = opaqueId(data, collection, pack.checksum, code);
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
  const rows = await readRows(store, collection, labelled);
  const { unit, dictionary } = collection;
  const corpus = prepareCorpus(rows, pack, { unit, text: textSettings(collection), dictionary });
  const deceptive = corpus.labels.filter(Boolean).length;
  const shortage = rowShortage(deceptive, corpus.labels.length - deceptive) ?? groupShortage(corpus.groups);
  if (shortage) return { outcome: 'too-few-labels', message: shortage };

  const loaded = await liveModel(backend, collection.name);
  const seenUntil = live ? (await requireVersion(store, collection.name, live.version)).createdAt : takenAt;
  const unseen = labelled.filter(({ grounds = '', since }) => TRUSTED_GROUNDS.includes(grounds) && since > seenUntil);
  await writeCorpus(context, corpus);
  await writeRunFile(context, 'snapshot', {
    takenAt,
    ...describeData(collection, labelled, available.length),
    liveRecipe: loaded?.model.card.reference ? undefined : loaded?.model.recipe,
    liveOnUnseen: loaded ? probabilitiesOf(loaded, rows, new Set(unseen.slice(0, MAX_COMPARED).map(rowId))) : {},
  });
}

function groupShortage(groups: (string | undefined)[]): string | undefined {
  if (groups.some((group) => group === undefined || group !== groups[0])) return undefined;
  return 'All the labels belong to one group or hearing, so none can be held out. Add labels from at least one more.';
}

/** A text that was erased since the table was read is simply not there. */
async function readRows(store: Store, { name: collection }: Collection, labelled: Labelled[]): Promise<CorpusRow[]> {
  const reports = new Map(labelled.map((row) => [row.id, row])).values();
  const texts = new Map(
    await pMap(reports, async (row) => [row.id, await getText(store, { ...row, collection })] as const, IN_FLIGHT),
  );
  return labelled.flatMap((row) => {
    const stored = texts.get(row.id);
    return stored ? toCorpusRow(row, stored) : [];
  });
}

function toCorpusRow(row: Labelled, { hearing, metadata, ...stored }: StoredText): CorpusRow {
  const common = {
    id: rowId(row),
    label: row.label,
    caseKey: row.caseKey,
    metadata: metadata ?? (row.station ? { station: row.station } : {}),
  };
  const utterance = hearing?.utterances.find((each) => each.utterance === row.utterance);
  return utterance ? { ...utterance, ...common, group: row.id } : { ...stored, ...common };
}

function probabilitiesOf({ scorer }: LoadedModel, rows: CorpusRow[], ids: Set<string>): Record<string, number> {
  const scored = rows
    .filter(({ id }) => ids.has(id))
    .map((row) => [row.id, scorer.score(row).modelProbability] as const);
  return Object.fromEntries(scored.flatMap(([id, probability]) => (probability === null ? [] : [[id, probability]])));
}
