// Deals a labelled corpus into what a unit has at the start, and what comes in each day.
import { InputError } from '../../errors.js';
import { MIN_UNLABELLED } from '../../method/features/archive.js';
import type { CorpusRow } from '../../method/features/types.js';
import { rankKeys } from '../../method/recipes/common/partition.js';
import { ROWS_TO_TRAIN } from '../../method/recipes/enough-rows.js';

export interface UnitSettings {
  /** The share of incoming reports that are false. */
  falseRate: number;
  /** Cases known to be false at the start. They are not among the incoming reports. */
  knownFalse: number;
  /** How many of the incoming reports are there at the start. By default, half. */
  archive?: number;
  days: number;
}

export interface UnitStream {
  known: CorpusRow[];
  archive: CorpusRow[];
  /** The reports of each day. */
  arrivals: CorpusRow[][];
}

export function inSeededOrder(rows: CorpusRow[], seed: number, purpose: string): CorpusRow[] {
  const ranks = rankKeys(
    rows.map(({ text }) => `${purpose} ${text}`),
    seed,
  );
  return [...rows.keys()].sort((a, b) => ranks[a] - ranks[b]).map((i) => rows[i]);
}

/** It takes as many texts as the rate allows, and each text once. */
export function unitStream(rows: CorpusRow[], settings: UnitSettings, seed: number): UnitStream {
  const { falseRate, knownFalse, days } = settings;
  const distinct = [...new Map(rows.map((row) => [row.text, row])).values()];
  const [deceptive, truthful] = ['deceptive', 'truthful'].map((label) =>
    inSeededOrder(
      distinct.filter((row) => row.label === label),
      seed,
      'choice',
    ),
  );
  if (knownFalse < ROWS_TO_TRAIN || knownFalse >= deceptive.length) {
    throw new InputError(
      `Expected at least ${ROWS_TO_TRAIN} known false cases, and fewer than the corpus's ${deceptive.length} false texts, found ${knownFalse}.`,
    );
  }
  const total = Math.floor(Math.min((deceptive.length - knownFalse) / falseRate, truthful.length / (1 - falseRate)));
  const hidden = Math.round(falseRate * total);
  const chosen = [...deceptive.slice(knownFalse, knownFalse + hidden), ...truthful.slice(0, total - hidden)];
  const incoming = inSeededOrder(chosen, seed, 'arrival');
  const { archive = Math.max(Math.floor(total / 2), Math.min(total, 1.2 * MIN_UNLABELLED)) } = settings;
  if (archive < MIN_UNLABELLED || archive > total) {
    throw new InputError(
      `At this rate the corpus gives ${total} incoming reports. The archive needs at least ${MIN_UNLABELLED} of them, and would have ${archive}.`,
    );
  }
  const startOf = (day: number): number => archive + Math.round((day * (total - archive)) / days);
  return {
    known: deceptive.slice(0, knownFalse),
    archive: incoming.slice(0, archive),
    arrivals: Array.from({ length: days }, (_, day) => incoming.slice(startOf(day), startOf(day + 1))),
  };
}
