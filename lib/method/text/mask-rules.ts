import { type LanguagePack, oncePerPack } from './pack.js';
import type { Piece, WordType } from './vocabulary.js';

/** The steps that a word can start, as bits of `WordType.triggers`. */
export const STARTS = { rule: 1, nameCue: 2, street: 4, nameEnd: 8, genderWord: 16 };

interface CompiledRule {
  before?: RegExp;
  match: RegExp;
}

const WORDS_BEFORE = 8;
const WORDS_AFTER = 12;

const prepared = oncePerPack(({ rules: { masking, gender } }) => {
  const rules = new Map<string, CompiledRule[]>();
  for (const { triggers, before, match = String.raw`\S+ ` } of masking.rules) {
    const rule = {
      before: before ? new RegExp(`(?<= )(?:${before})$`) : undefined,
      match: new RegExp(`^(?:${match})(?<= )`),
    };
    for (const trigger of triggers) rules.set(trigger, [...(rules.get(trigger) ?? []), rule]);
  }
  const starters: [number, { has(key: string): boolean }][] = [
    [STARTS.rule, rules],
    [STARTS.nameCue, new Set(masking.nameCues)],
    [STARTS.street, new Set(masking.streets)],
    [STARTS.nameEnd, new Set(masking.nameEnds)],
    [STARTS.genderWord, new Set(Object.keys(gender.words).map((words) => words.slice(words.indexOf(' ') + 1)))],
  ];
  return { rules, starters };
});

const triggerKey = ({ shape, key }: WordType): string => (shape === 'number' || shape === 'code' ? '#' : key);

export function triggersOf(type: WordType, pack: LanguagePack): number {
  if (type.triggers < 0) {
    type.triggers = prepared(pack).starters.reduce(
      (bits, [bit, words]) => (words.has(triggerKey(type)) ? bits | bit : bits),
      0,
    );
  }
  return type.triggers;
}

/** Marks what is recognised only by context: skin colours, ages, addresses and identifiers. */
export function markByRules(pieces: Piece[], marks: Uint8Array, pack: LanguagePack): void {
  const { rules } = prepared(pack);
  const window = (from: number, to: number): string => {
    let words = '';
    for (let at = Math.max(0, from); at < Math.min(to, pieces.length); at++)
      words += marks[at] ? '§ ' : `${pieces[at].type.key} `;
    return words;
  };
  for (let at = 0; at < pieces.length; at++) {
    const { type } = pieces[at];
    if (!(triggersOf(type, pack) & STARTS.rule)) continue;
    const onward = `${type.key} ${window(at + 1, at + WORDS_AFTER)}`;
    let behind: string | undefined;
    for (const { before, match } of rules.get(triggerKey(type)) ?? []) {
      const right = match.exec(onward)?.[0];
      if (right === undefined) continue;
      behind ??= ` ${window(at - WORDS_BEFORE, at)}`;
      const left = before ? before.exec(behind)?.[0] : '';
      if (left !== undefined) marks.fill(1, at - countWords(left), at + countWords(right));
    }
  }
}

function countWords(words: string): number {
  return words.split(' ').length - 1;
}
