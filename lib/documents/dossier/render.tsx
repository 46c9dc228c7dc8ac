// A collection's records under the nine headings of the AI Act's Annex IV.
import type { ComponentChildren, JSX } from 'preact';
import { fill, lookUp } from '../../i18n/catalogue.js';
import { count, exactTime, percent } from '../../i18n/format.js';
import { inLocale, type Locale } from '../../i18n/locale.js';
import { limitsOf } from '../../method/model/card.js';
import { alert, bullets, facts, grid, paragraph, renderPage, section } from '../../method/report/page.js';
import { summaryOf } from '../../method/report/summary.js';
import { chanceTable, flagsTable, groupTables, pairTables } from '../../method/report/tables.js';
import { groupWords, pairWords } from '../../method/report/words/fairness.js';
import { shareWords } from '../../method/report/words/false-share.js';
import { cardWords, warningKinds } from '../../method/report/words/model-card.js';
import { translateSentence } from '../../method/report/words/model-sentences.js';
import { reportWords } from '../../method/report/words/report.js';
import { headings as h, dossierWords as t } from '../words/dossier.js';
import { blanks, measures, prose, recipeDescriptions, risks } from '../words/dossier-prose.js';
import { driftWords } from '../words/drift.js';
import { pilotWords } from '../words/pilot.js';
import { statuses } from '../words/results.js';
import {
  batchTable,
  confirmedTable,
  type DossierRecords,
  driftResult,
  gateTable,
  moveTable,
  pilotResult,
  runCounts,
  versionTable,
} from './records.js';

const part = (title: string, ...body: ComponentChildren[]): ComponentChildren => [
  <h3 key={title}>{title}</h3>,
  ...body,
];

const blank = (what: string): JSX.Element => (
  <p class="blank">
    <b>{blanks.lead}</b> {what}
  </p>
);

function general({ collection, softwareVersion, madeAt, live }: DossierRecords, locale: Locale): JSX.Element {
  const { language, offences, dailyCapacity, expectedFalseRate, attributes = [], retentionDays } = collection;
  return section(h.general, prose.purpose, [
    !live && alert(t.noModel),
    live?.reference && alert(t.reference),
    facts([
      [t.madeAt, exactTime(madeAt)],
      [t.software, `veripol ${softwareVersion}`],
      [t.language, new Intl.DisplayNames(locale, { type: 'language' }).of(language)],
      [t.model, live?.version],
      [t.checksum, live?.checksum],
      [t.since, live && exactTime(live.promotedAt)],
      [t.offences, offences?.join(', ')],
      [t.capacity, !!dailyCapacity && count(dailyCapacity)],
      [t.expectedRate, !!expectedFalseRate && percent(expectedFalseRate)],
      [t.attributes, attributes.map(({ name }) => name).join(', ') || t.none],
      [t.retention, retentionDays ? count(retentionDays) : t.noLimit],
    ]),
    paragraph(prose.forms),
    blank(blanks.provider),
  ]);
}

function testing({ live }: DossierRecords): ComponentChildren {
  if (!live) return paragraph(t.noModel);
  const { evaluation, warnings } = live.card;
  // A warning's own message may quote a phrase of the reports.
  const kinds = [...new Set(warnings.map(({ kind }) => warningKinds[kind]))];
  if (!evaluation) return [alert(cardWords.notEvaluated), kinds.map(alert)];
  const chance = !evaluation.against && chanceTable(evaluation);
  return [paragraph(prose.validation), summaryOf(evaluation), kinds.map(alert), flagsTable(evaluation), chance];
}

function elements(records: DossierRecords): JSX.Element {
  const {
    live,
    collection: { cutoffs, promotion },
  } = records;
  const counts = live?.card.counts;
  const priorities = cutoffs
    ? fill(prose.ownCutoffs, { high: percent(cutoffs.high), medium: percent(cutoffs.medium) })
    : !live?.reference && prose.modelCutoffs;
  const design = [live && lookUp(recipeDescriptions, live.recipe), prose.output, priorities];
  const learned =
    counts &&
    facts([
      [cardWords.labelledFalse, count(counts.deceptive)],
      [cardWords.labelledTrue, count(counts.truthful)],
      [shareWords.unlabelled, !!counts.unlabelled && count(counts.unlabelled)],
    ]);
  return section(h.elements, false, [
    part(h.method, paragraph(prose.reading), paragraph(design.filter(Boolean).join(' '))),
    part(
      h.data,
      paragraph(prose.labels),
      learned && paragraph(`${t.model}. ${cardWords.origin}:`),
      learned,
      batchTable(records),
      blank(blanks.data),
    ),
    part(h.oversight, paragraph(prose.oversight), blank(blanks.oversight)),
    part(h.gate, paragraph(prose[promotion]), gateTable(records)),
    part(h.testing, testing(records), blank(blanks.signature)),
    part(h.security, paragraph(prose.security), blank(blanks.security)),
  ]);
}

function control({ live, overview: { groups } }: DossierRecords): JSX.Element {
  const limits = live?.card.limits ?? limitsOf(false);
  const measured =
    groups?.measuredAt && fill(groupWords.live, { time: exactTime(groups.measuredAt), count: count(groups.cases) });
  // Other columns than the declared ones may hold a sheet's remarks.
  const evaluated = live?.card.evaluation?.errorRates.filter(({ declared }) => declared) ?? [];
  return section(h.control, false, [
    part(cardWords.limits, bullets(limits.map((limit) => translateSentence(limit) ?? limit))),
    live && part(pairWords.title, pairTables(live.card.pairs)),
    !groups && part(groupWords.title, alert(t.noAttributes)),
    groups && part(groupWords.title, evaluated.length > 0 ? groupTables(evaluated) : paragraph(t.notByGroup)),
    groups &&
      part(
        groupWords.liveTitle,
        measured ? [paragraph(measured), groupTables(groups.columns)] : paragraph(groupWords.notMeasured),
      ),
  ]);
}

function monitoring(records: DossierRecords): JSX.Element {
  const { volume, flagged, sample } = records.overview;
  const use = facts([
    [t.reports, count(volume.total)],
    [reportWords.flagged, count(volume.high + volume.medium)],
    [pilotWords.hidden, volume.hidden > 0 && count(volume.hidden)],
    [statuses.abstained, count(volume.abstained)],
  ]);
  return section(h.monitoring, prose.monitoring, [
    part(
      t.use,
      use,
      confirmedTable([
        [reportWords.flagged, flagged],
        [t.sample, sample],
      ]),
    ),
    part(pilotWords.title, pilotResult(records.overview)),
    part(driftWords.title, driftResult(records)),
    blank(blanks.monitoring),
  ]);
}

export function renderDossier(records: DossierRecords, locale: Locale): string {
  return inLocale(locale, () => {
    const title = fill(h.title, { name: records.collection.name });
    const known = (Object.keys(risks) as (keyof typeof risks)[]).map((risk) => [risks[risk], measures[risk]]);
    return renderPage(title, `${title} · ${exactTime(records.madeAt)}`, [
      paragraph(prose.about),
      general(records, locale),
      elements(records),
      control(records),
      section(h.metrics, prose.metrics, blank(blanks.metrics)),
      section(h.risks, false, [grid([t.risk, t.measure], known, 'words'), blank(blanks.risks)]),
      section(h.changes, false, [
        part(t.versions, versionTable(records)),
        part(t.moves, moveTable(records)),
        part(t.runs, runCounts(records)),
        blank(blanks.changes),
      ]),
      section(h.standards, false, blank(blanks.standards)),
      section(h.declaration, false, blank(blanks.declaration)),
      monitoring(records),
    ]);
  });
}
