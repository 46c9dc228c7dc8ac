import { sha256 } from '../../digest.js';
import { learnFormText } from '../text/form-text/learn.js';
import { shingle } from '../text/form-text/shingles.js';
import type { LanguagePack } from '../text/pack.js';
import { readText } from '../text/read.js';
import type { TextSettings } from '../text/types.js';
import { type Unjudgeable, whyUnjudgeable } from './abstention.js';
import { type Archive, MIN_UNLABELLED, sampleOfArchive } from './archive.js';
import { caseNumbers, oneOfEachCase } from './cases.js';
import type { CorpusSettings, PreparedCorpus, Sequences } from './corpus.js';
import { Lexicon } from './lexicon.js';
import { fingerprintOf, readPassage } from './passage.js';
import type { CorpusRow, TextRow, Unit } from './types.js';

type AnyRow = TextRow & Partial<CorpusRow>;

interface ReadRow {
  row: AnyRow;
  words: Int32Array;
  question: Int32Array;
  sentences: number;
  unjudgeable?: Unjudgeable;
  fingerprint: string;
  form: string;
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);

const inCanonicalOrder = (a: ReadRow, b: ReadRow): number =>
  compare(a.fingerprint, b.fingerprint) ||
  compare(a.row.group ?? '', b.row.group ?? '') ||
  compare(a.row.previousTurn ?? '', b.row.previousTurn ?? '') ||
  compare(a.row.id, b.row.id);

function concatenate(lines: Int32Array[]): Sequences {
  const offsets = new Int32Array(lines.length + 1);
  for (let i = 0; i < lines.length; i++) offsets[i + 1] = offsets[i] + lines[i].length;
  const lexemes = new Int32Array(offsets[lines.length]);
  for (let i = 0; i < lines.length; i++) lexemes.set(lines[i], offsets[i]);
  return { offsets, lexemes };
}

function tally(reasons: Unjudgeable[]): Partial<Record<Unjudgeable, number>> {
  const counts: Partial<Record<Unjudgeable, number>> = {};
  for (const reason of reasons) counts[reason] = (counts[reason] ?? 0) + 1;
  return counts;
}

/** A form is known by the words that follow its statement, or else by those that lead up to it. */
function formOf(text: string, start = 0, end = 0): string {
  const wordsIn = (part: string): string[] => part.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const after = wordsIn(text.slice(end, end + 80)).slice(0, 3);
  const around = after.length > 0 ? after : wordsIn(text.slice(Math.max(0, start - 80), start)).slice(-2);
  return around.length > 0 ? sha256(around.join(' ')).slice(0, 8) : '';
}

function readRows(
  rows: AnyRow[],
  pack: LanguagePack,
  unit: Unit,
  text: TextSettings,
): { read: ReadRow[]; lexicon: Lexicon; shingles: Int32Array[] } {
  const lexicon = new Lexicon();
  const shingles: Int32Array[] = [];
  const read = rows.map((row): ReadRow => {
    const passage = readPassage(row, pack, unit, text);
    const { spans } = passage.reading;
    if (unit === 'document' && !text.formText) shingles.push(shingle(passage.reading).shingles);
    return {
      row,
      words: lexicon.encode(passage.words),
      question: lexicon.encode(passage.question),
      sentences: passage.sentences,
      unjudgeable: whyUnjudgeable(passage, pack, unit),
      fingerprint: fingerprintOf(passage),
      form: unit === 'document' ? formOf(row.text, spans[0]?.start, spans.at(-1)?.end) : '',
    };
  });
  return { read: read.sort(inCanonicalOrder), lexicon, shingles };
}

/** Analyses each text once, or twice if the texts turn out to have form text. */
function readWithoutFormText(
  rows: AnyRow[],
  pack: LanguagePack,
  { unit, text: given }: CorpusSettings,
): { read: ReadRow[]; lexicon: Lexicon; text: TextSettings } {
  const whole = readRows(rows, pack, unit, given);
  const samples = whole.shingles.length > 0 ? oneOfEachCase(rows) : [];
  const formText = learnFormText(
    samples.map((row) => whole.shingles[row]),
    (at) => readText(rows[samples[at]].text, pack, given),
    pack.language,
  );
  if (formText.length === 0) return { ...whole, text: given };
  const text = { ...given, formText };
  return { ...readRows(rows, pack, unit, text), text };
}

/**
 * Uncertain documents are left out; uncertain utterances count as not false. Of the archive, a sample is read, and what
 * no model could judge is left out. A labelled text that is also in the archive stays labelled, and counts as incoming.
 */
export function prepareCorpus(
  rows: CorpusRow[],
  pack: LanguagePack,
  settings: CorpusSettings,
  archive: Archive = { rows: [] },
): PreparedCorpus {
  const { unit, dictionary } = settings;
  const used = rows.filter((row) => unit === 'utterance' || row.label !== 'uncertain');
  const sample = sampleOfArchive(archive.rows, ({ text }) => text).map((row) => ({ ...row, label: undefined }));
  const sampled = sample.length > 0 ? sample.length / (archive.total ?? archive.rows.length) : 1;
  const { read: all, lexicon, text } = readWithoutFormText([...used, ...sample], pack, settings);

  const labelled = all.filter(({ row }) => row.label);
  const judgeable = all.filter(({ row, unjudgeable }) => !row.label && !unjudgeable);
  const [known, inArchive] = [labelled, judgeable].map((some) => new Set(some.map((each) => each.fingerprint)));
  const unlabelled = judgeable.filter(({ fingerprint }) => !known.has(fingerprint));
  const read = unlabelled.length < MIN_UNLABELLED ? labelled : [...labelled, ...unlabelled];
  const weightOf = ({ row, fingerprint, unjudgeable }: ReadRow): number =>
    unjudgeable ? 0 : row.incoming ? sampled : Number(inArchive.has(fingerprint));
  return {
    unit,
    text,
    dictionary,
    language: pack.language,
    packChecksum: pack.checksum,
    ids: read.map(({ row }) => row.id),
    labels: Uint8Array.from(labelled, ({ row }) => Number(row.label === 'deceptive')),
    uncertain: Uint8Array.from(labelled, ({ row }) => Number(row.label === 'uncertain')),
    leftOut: rows.length - labelled.length,
    archiveSize: Math.round(unlabelled.length / sampled),
    incoming: Float64Array.from(labelled, weightOf),
    groups: read.map(({ row }) => row.group || undefined),
    cases: caseNumbers(
      read.map(({ row }) => row),
      unit,
    ),
    metadata: read.map(({ row }) => row.metadata),
    origins: read.map(({ row: { batch, date, followedUp }, form }) => ({ batch, date, followedUp, form })),
    fingerprints: read.map((each) => each.fingerprint),
    unjudgeable: Uint8Array.from(labelled, (each) => Number(each.unjudgeable !== undefined)),
    abstentions: tally(labelled.flatMap((each) => each.unjudgeable ?? [])),
    sentences: Int32Array.from(read, (each) => each.sentences),
    lexicon: lexicon.lexemes,
    words: concatenate(read.map((each) => each.words)),
    questions: concatenate(read.map((each) => each.question)),
  };
}
