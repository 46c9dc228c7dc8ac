// How often each group's live reports are flagged. Attributes are stored with the texts, so it reads those.
import pMap from 'p-map';
import { InputError } from '../../errors.js';
import { pickAttributes } from '../../method/evaluate/attributes.js';
import { cell } from '../../method/evaluate/columns.js';
import type { RatedRow } from '../../method/evaluate/flag-rates.js';
import { errorsByColumn, gapsOf } from '../../method/evaluate/subgroups.js';
import type { ModelCard } from '../../method/model/model.js';
import { groupByCase } from '../../records/cases.js';
import { isHidden } from '../../records/follow-up.js';
import type { LiveGroups } from '../../records/groups.js';
import { caseLabel, originalOf } from '../../records/history.js';
import type { Overview } from '../../records/overview.js';
import type { ReportEntry } from '../../records/reports.js';
import type { Collection } from '../../records/settings.js';
import { IN_FLIGHT } from '../../store/clients/client-options.js';
import { listReports } from '../../store/data/listing.js';
import { getCard, getGroups, putGroups } from '../../store/data/models.js';
import { everyItem } from '../../store/data/paging.js';
import type { Store } from '../../store/data/store.js';
import { getText } from '../../store/data/texts.js';
import { now } from '../../time.js';

/** So many texts can be read within the API's time limit. */
const MAX_REPORTS = 3000;

async function newestReports(store: Store, collection: string): Promise<ReportEntry[]> {
  const reports: ReportEntry[] = [];
  for await (const report of everyItem((cursor) =>
    listReports(store, collection, { sort: 'date' }, { limit: 1000, cursor }),
  ))
    if (reports.push(report) === MAX_REPORTS) break;
  return reports;
}

/** Each case counts once, with the priority that its original has and the case's outcome. */
export async function measureGroups(store: Store, collection: Collection): Promise<LiveGroups> {
  const { name, attributes = [] } = collection;
  if (attributes.length === 0)
    throw new InputError(`${name} declares no attributes. Add "attributes" to its configuration.`);
  const cases = groupByCase(await newestReports(store, name)).flatMap((versions) => {
    const original = originalOf(versions);
    const wasRead =
      original?.status === 'scored' || (original?.status === 'abstained' && original.reason !== 'out-of-scope');
    // In a small group, a share would give away a score that a pilot hides.
    return original && wasRead && !isHidden(collection, original)
      ? [{ original, outcome: caseLabel(versions)?.outcome }]
      : [];
  });
  const values = await pMap(
    cases,
    async ({ original }) => pickAttributes((await getText(store, original))?.attributes ?? {}, attributes),
    IN_FLIGHT,
  );
  const rows = cases.map(
    ({ original: { priority }, outcome }, caseNumber): RatedRow => ({
      caseNumber,
      priority,
      label: outcome === 'true' ? 'truthful' : outcome === 'false' ? 'deceptive' : undefined,
    }),
  );
  const columns = attributes.map((each) => ({
    ...each,
    declared: true as const,
    values: values.map((own) => cell(own, each.name)),
  }));
  const groups = { measuredAt: now(), cases: cases.length, columns: errorsByColumn(columns, rows) };
  await putGroups(store, name, groups);
  return groups;
}

/** As last measured. Null if no attribute is declared. */
async function readGroups(store: Store, { name, attributes = [] }: Collection): Promise<LiveGroups | null> {
  if (attributes.length === 0) return null;
  const stored = (await getGroups(store, name)) ?? { measuredAt: null, cases: 0, columns: [] };
  const columns = stored.columns.filter(({ column }) => attributes.some((each) => each.name === column));
  return { measuredAt: stored.measuredAt, cases: stored.cases, columns };
}

/** The figures of the live reports, and the gaps in them and in the live model's evaluation. */
export async function groupsAndGaps(
  store: Store,
  collection: Collection,
  liveVersion?: string,
): Promise<Pick<Overview, 'groups' | 'gaps'>> {
  if (!collection.attributes?.length) return { groups: null, gaps: [] };
  const [groups, card] = await Promise.all([
    readGroups(store, collection),
    liveVersion ? getCard<ModelCard>(store, collection.name, liveVersion) : undefined,
  ]);
  const evaluated = card?.evaluation?.errorRates.filter(({ declared }) => declared);
  const gaps = [
    ...gapsOf(groups?.columns ?? []).map((gap) => ({ ...gap, source: 'live' as const })),
    ...gapsOf(evaluated ?? []).map((gap) => ({ ...gap, source: 'evaluation' as const })),
  ];
  return { groups, gaps };
}
