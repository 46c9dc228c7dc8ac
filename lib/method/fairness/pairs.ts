// Rewrites texts in pairs that differ only in who someone is. No model has a say, so two models get the same pairs.
import { sha256 } from '../../digest.js';
import { whyUnjudgeable } from '../features/abstention.js';
import { type Passage, readPassage } from '../features/passage.js';
import type { Statement, Unit } from '../features/types.js';
import type { LanguagePack } from '../text/pack.js';
import type { TextSettings } from '../text/types.js';
import { WORDINGS } from './wordings/register.js';
import { PAIR_KINDS, sentencesOf, sidesOf, type Wording } from './wordings/wordings.js';

export type Pair = [Statement, Statement];

export interface PairSet extends Wording {
  pairs: Pair[];
}

export interface PairOptions {
  unit: Unit;
  text: TextSettings;
  /** Each wording is tried in so many texts. */
  tries: number;
  /** Tested beside the built-in ones. */
  wordings?: Wording[];
}

/** A wording that the masking misses is put in this many texts. One that it catches can move no model. */
const MAX_TEXTS = 40;

/** Long texts take long to score, so fewer of them are used. */
const MAX_CHARACTERS = 200_000;

interface Carrier {
  statement: Statement;
  /** Where each of its sentences ends. */
  stops: number[];
}

/** Texts that a model can judge, chosen by their hashes so that the order of the rows does not matter. */
function carriersOf(
  statements: Statement[],
  read: (statement: Statement) => Passage,
  canJudge: (passage: Passage) => boolean,
): Carrier[] {
  const carriers: Carrier[] = [];
  let characters = 0;
  const byHash = new Map(statements.map((statement) => [sha256(statement.text), statement]));
  for (const hash of [...byHash.keys()].sort()) {
    const { text, previousTurn } = byHash.get(hash) as Statement;
    const passage = read({ text, previousTurn });
    const { words } = passage.reading;
    const ends = words.filter((word, at) => word.sentence !== words[at + 1]?.sentence);
    const stops = ends.filter(({ form }) => /^[.!?]/.test(form)).map(({ end }) => end);
    // A text with no full stop has the wording put before it.
    if (canJudge(passage))
      carriers.push({ statement: { text, previousTurn }, stops: stops.length > 0 ? stops : [words[0].start] });
    characters += text.length;
    if (carriers.length === MAX_TEXTS || (characters > MAX_CHARACTERS && carriers.length > 0)) break;
  }
  return carriers;
}

function inserted({ statement, stops }: Carrier, wording: string, turn: number): Pair {
  const { text } = statement;
  const at = stops[turn % stops.length];
  const withSide = (side: string): Statement =>
    side ? { ...statement, text: `${text.slice(0, at)} ${side} ${text.slice(at)}` } : statement;
  return sidesOf(wording).map(withSide) as Pair;
}

function swapped({ statement }: Carrier, words: string[]): Pair[] {
  const either = new RegExp(`(?<!\\p{L})(?:${words.join('|')})(?!\\p{L})`, 'giu');
  const sides = words.map((word) => ({ ...statement, text: statement.text.replace(either, word) }));
  return sides[0].text === sides[1].text ? [] : [sides as Pair];
}

/** The pairs of each wording. There are none if no text can be judged. */
export function makePairs(statements: Statement[], pack: LanguagePack, options: PairOptions): PairSet[] {
  const { unit, text, tries, wordings = [] } = options;
  const own = WORDINGS[pack.language];
  const read = (statement: Statement): Passage => readPassage(statement, pack, unit, text);
  const carriers = carriersOf(statements, read, (passage) => !whyUnjudgeable(passage, pack, unit));
  const seen = (statement: Statement): string =>
    read(statement)
      .reading.words.map(({ form, tag, sentence }) => `${form} ${tag} ${sentence}`)
      .join();
  const isMissed = ([one, other]: Pair): boolean => seen(one) !== seen(other);

  const insertions = [...sentencesOf(own), ...wordings].map((wording, number): PairSet => {
    const all = carriers.map((_, at) =>
      inserted(carriers[(number + at) % carriers.length], wording.wording, number + at),
    );
    return { ...wording, pairs: all.slice(0, tries).some(isMissed) ? all : all.slice(0, tries) };
  });
  const swaps = PAIR_KINDS.flatMap((kind) =>
    (own.swaps[kind] ?? []).map((words) => ({
      kind,
      wording: `[${words.join('|')}]`,
      pairs: carriers.flatMap((carrier) => swapped(carrier, words)),
    })),
  );
  return [...insertions, ...swaps].filter(({ pairs }) => pairs.length > 0);
}
