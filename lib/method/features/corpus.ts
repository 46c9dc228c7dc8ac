import { sha256 } from '../../digest.js';
import type { Language } from '../languages/register.js';
import { learnFormText } from '../text/form-text/learn.js';
import { shingle } from '../text/form-text/shingles.js';
import type { LanguagePack } from '../text/pack.js';
import { readText } from '../text/read.js';
import type { TextSettings } from '../text/types.js';
import { type Unjudgeable, whyUnjudgeable } from './abstention.js';
import { caseNumbers, oneOfEachCase } from './cases.js';
import { type Lexeme, readPassage } from './passage.js';
import type { CorpusRow, Unit } from './types.js';

export interface CorpusSettings {
  unit: Unit;
  text: TextSettings;
  /** The contents of a LIWC `.dic` file, in place of the built-in word categories. */
  dictionary?: string;
}

/** Each row's words, as indices into the lexicon. */
export interface Sequences {
  offsets: Int32Array;
  lexemes: Int32Array;
}

/** The part of a corpus that features are made from. It has no labels, and no ids or columns that could reveal one. */
export interface CorpusTexts extends CorpusSettings {
  language: Language;
  groups: (string | undefined)[];
  /** Equal for the rows of one case. */
  cases: Int32Array;
  /** Equal for rows that have the same words. */
  fingerprints: string[];
  sentences: Int32Array;
  lexicon: Lexeme[];
  words: Sequences;
  questions: Sequences;
}

/**
 * A corpus whose texts have been analysed. Its rows are sorted by a hash of their words, so nothing that is
 * computed from it depends on the order of the file, and copies of one text are neighbours.
 */
export interface PreparedCorpus extends CorpusTexts {
  packChecksum: string;
  ids: string[];
  /** 1 for deceptive, 0 otherwise. */
  labels: Uint8Array;
  /** 1 for an utterance that was labelled uncertain, and so counts as not false. */
  uncertain: Uint8Array;
  /** Documents that were labelled uncertain and left out. */
  leftOut: number;
  metadata: Record<string, string>[];
  /** 1 where scoring would abstain with any model. */
  unjudgeable: Uint8Array;
  /** How many rows it would abstain on, for each reason. */
  abstentions: Partial<Record<Unjudgeable, number>>;
}

interface ReadRow {
  row: CorpusRow;
  words: Int32Array;
  question: Int32Array;
  sentences: number;
  unjudgeable?: Unjudgeable;
  fingerprint: string;
}

class Lexicon {
  readonly lexemes: Lexeme[] = [];
  private readonly idsByForm = new Map<string, number[]>();

  encode(words: Lexeme[]): Int32Array {
    const ids = new Int32Array(words.length);
    for (let i = 0; i < words.length; i++) ids[i] = this.idOf(words[i]);
    return ids;
  }

  private idOf({ form, lemma, tag, masked, punctuation, stop }: Lexeme): number {
    const ids = this.idsByForm.get(form) ?? [];
    for (const id of ids) {
      const known = this.lexemes[id];
      if (known.tag === tag && known.lemma === lemma && known.punctuation === punctuation) return id;
    }
    this.idsByForm.set(form, [...ids, this.lexemes.length]);
    return this.lexemes.push({ form, lemma, tag, masked, punctuation, stop }) - 1;
  }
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

function readRows(
  rows: CorpusRow[],
  pack: LanguagePack,
  unit: Unit,
  text: TextSettings,
): { read: ReadRow[]; lexicon: Lexicon; shingles: Int32Array[] } {
  const lexicon = new Lexicon();
  const shingles: Int32Array[] = [];
  const read = rows.map((row): ReadRow => {
    const passage = readPassage(row, pack, unit, text);
    const forms = passage.words.map((word) => word.form).join(' ');
    if (unit === 'document' && !text.formText) shingles.push(shingle(passage.reading).shingles);
    return {
      row,
      words: lexicon.encode(passage.words),
      question: lexicon.encode(passage.question),
      sentences: passage.sentences,
      unjudgeable: whyUnjudgeable(passage, pack, unit),
      fingerprint: sha256(forms).slice(0, 16),
    };
  });
  return { read: read.sort(inCanonicalOrder), lexicon, shingles };
}

/**
 * Analyses each text once, or twice if the corpus turns out to have form text. Uncertain documents are left out;
 * uncertain utterances count as not false.
 */
export function prepareCorpus(rows: CorpusRow[], pack: LanguagePack, settings: CorpusSettings): PreparedCorpus {
  const { unit, dictionary } = settings;
  const used = rows.filter((row) => unit === 'utterance' || row.label !== 'uncertain');
  const whole = readRows(used, pack, unit, settings.text);
  const samples = whole.shingles.length > 0 ? oneOfEachCase(used) : [];
  const formText = learnFormText(
    samples.map((row) => whole.shingles[row]),
    (at) => readText(used[samples[at]].text, pack, settings.text),
    pack.language,
  );
  const text = formText.length > 0 ? { ...settings.text, formText } : settings.text;
  const { read, lexicon } = formText.length > 0 ? readRows(used, pack, unit, text) : whole;
  return {
    unit,
    text,
    dictionary,
    language: pack.language,
    packChecksum: pack.checksum,
    ids: read.map(({ row }) => row.id),
    labels: Uint8Array.from(read, ({ row }) => Number(row.label === 'deceptive')),
    uncertain: Uint8Array.from(read, ({ row }) => Number(row.label === 'uncertain')),
    leftOut: rows.length - read.length,
    groups: read.map(({ row }) => row.group || undefined),
    cases: caseNumbers(
      read.map(({ row }) => row),
      unit,
    ),
    metadata: read.map(({ row }) => row.metadata),
    fingerprints: read.map((each) => each.fingerprint),
    unjudgeable: Uint8Array.from(read, (each) => Number(each.unjudgeable !== undefined)),
    abstentions: tally(read.flatMap((each) => each.unjudgeable ?? [])),
    sentences: Int32Array.from(read, (each) => each.sentences),
    lexicon: lexicon.lexemes,
    words: concatenate(read.map((each) => each.words)),
    questions: concatenate(read.map((each) => each.question)),
  };
}

/** How many words and punctuation marks a row has. */
export const lengthOf = ({ words }: CorpusTexts, row: number): number => words.offsets[row + 1] - words.offsets[row];

export function lexemesOfRow({ words, lexicon }: CorpusTexts, row: number): Lexeme[] {
  return Array.from(words.lexemes.subarray(words.offsets[row], words.offsets[row + 1]), (id) => lexicon[id]);
}

const sharedWork = new WeakMap<Sequences, Map<string, unknown>>();

/** Computes something once for a corpus and all its folds. `compute` must not look at labels. */
export function shared<T>(corpus: CorpusTexts, key: string, compute: () => T): T {
  const results = sharedWork.get(corpus.words) ?? new Map<string, unknown>();
  sharedWork.set(corpus.words, results);
  if (!results.has(key)) results.set(key, compute());
  return results.get(key) as T;
}
