import { existsSync } from 'node:fs';
import type { Locale } from '../../i18n/locale.js';
import { readInputFile } from '../../intake/files/read-file.js';
import type { ModelCard } from '../../method/model/model.js';
import { pairTable } from '../../method/report/fairness-tables.js';
import { describeFalseShare } from '../../method/report/false-share.js';
import type { LivePointer, ModelVersion } from '../../records/models.js';
import { addModelFile } from '../../use-cases/models/add-model.js';
import { listModels, liveVersion, modelFile, modelReport, showModel } from '../../use-cases/models/catalogue.js';
import { showFormText } from '../../use-cases/models/form-text.js';
import { promote, rollBack } from '../../use-cases/models/promotion.js';
import { requireWritable, writeWhole } from '../../use-cases/research/output-file.js';
import { referenceModelPath } from '../../use-cases/research/reference-path.js';
import { describeEvaluation } from '../terminal/describe-evaluation.js';
import { describeFormText } from '../terminal/form-text.js';
import { note, print } from '../terminal/output.js';
import { tableLines } from '../terminal/table.js';
import { connectToCollection, type TargetOptions } from './connect.js';
import { describeGate } from './training.js';

const MODEL_BYTES = 2 ** 30;

function versionLine({
  version,
  createdAt,
  recipe,
  source,
  rows,
  auc,
  gate,
  live,
}: ModelVersion & { live?: boolean }): string {
  const figures = [
    rows && `${rows} rows`,
    auc && `AUC ${auc.toFixed(3)}`,
    gate && `gate: ${gate.decision}`,
    live && 'LIVE',
  ];
  return [version, createdAt.slice(0, 16), `${recipe} (${source})`, ...figures].filter(Boolean).join('  ');
}

const TERMS_SHOWN = 10;

function describeFigures({ evaluation, falseShare }: ModelCard): string[] {
  // The card's own share has also been checked against cases drawn by lot.
  const incoming = evaluation?.incoming && falseShare && { ...evaluation.incoming, falseShare };
  if (evaluation) return [describeEvaluation({ ...evaluation, incoming })];
  return falseShare ? [describeFalseShare(falseShare)] : [];
}

function describeTerms({ coefficients }: ModelCard): string[] {
  return [true, false].flatMap((isFalse) => {
    const terms = new Set(
      coefficients.filter(({ weight }) => weight > 0 === isFalse).map(({ feature }) => `"${feature}"`),
    );
    return terms.size > 0
      ? `Strongest for ${isFalse ? 'false' : 'true'}: ${[...terms].slice(0, TERMS_SHOWN).join(', ')}`
      : [];
  });
}

const describeLive = ({ version }: LivePointer): string => `Model ${version} is live.`;

export async function list(options: TargetOptions): Promise<void> {
  const { backend, collection } = await connectToCollection(options);
  const { live, versions } = await listModels(backend.store, collection.name);
  for (const each of versions) print(options, { ...each, live: each.version === live?.version }, versionLine);
  if (versions.length === 0)
    note('No models yet. Upload reports and record which proved false, or import a corpus; then run veripol retrain.');
}

export async function show(
  given: string | undefined,
  options: TargetOptions & { report?: string; out?: string; language?: Locale },
): Promise<void> {
  const { backend, collection } = await connectToCollection(options);
  const { store } = backend;
  await requireWritable([options.report, options.out]);
  const version = given ?? (await liveVersion(store, collection.name));
  const model = await showModel(store, collection.name, version);
  if (options.report)
    await writeWhole(options.report, await modelReport(store, collection.name, version, options.language));
  if (options.out) await writeWhole(options.out, await modelFile(store, collection.name, version));
  const formText = await showFormText(store, collection.name, version);
  print(options, { ...model, formText }, ({ card, gate }) => {
    const warnings = card.warnings.map(({ message }) => `Warning: ${message}`);
    return [
      versionLine(model),
      `Data: ${card.origin}`,
      ...card.notes,
      ...describeFigures(card),
      ...describeTerms(card),
      ...describeFormText(formText),
      ...(card.pairs ? tableLines(pairTable(card.pairs)) : []),
      ...warnings,
      ...card.limits,
      ...describeGate(gate),
    ].join('\n');
  });
}

export async function promoteModel(given: string, options: TargetOptions): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options);
  let version = given;
  if (existsSync(given) || !/^[\da-f]+$/.test(given)) {
    const file = await readInputFile(given === 'reference' ? referenceModelPath() : given, MODEL_BYTES);
    ({ version } = await addModelFile(backend.store, collection, file, 'file'));
  }
  print(options, await promote(backend, collection.name, version, by), describeLive);
}

export async function rollback(version: string | undefined, options: TargetOptions): Promise<void> {
  const { backend, collection, by } = await connectToCollection(options);
  print(options, await rollBack(backend, collection.name, by, version), describeLive);
}
