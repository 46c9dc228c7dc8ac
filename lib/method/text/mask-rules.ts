import { MARK } from './marks.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { circumstancesOf, peopleOf, WITH_CLITIC } from './person-lists.js';
import type { Piece, WordType } from './vocabulary.js';

/** The steps that a word can start, as bits of `WordType.triggers`. */
export const STARTS = {
  rule: 1,
  nameCue: 2,
  street: 4,
  nameEnd: 8,
  genderWord: 16,
  person: 32,
  cue: 64,
  role: 128,
  clitic: 256,
};

export const STARTS_NAME = STARTS.nameCue | STARTS.street | STARTS.nameEnd;

interface CompiledRule {
  before?: RegExp;
  match: RegExp;
}

const WORDS_BEFORE = 8;
const WORDS_AFTER = 12;

const prepared = oncePerPack(({ language, rules: { masking, gender } }) => {
  const people = peopleOf(language);
  const lastWords = (phrases: Iterable<string>): Set<string> =>
    new Set([...phrases].map((words) => words.slice(words.indexOf(' ') + 1)));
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
    [STARTS.genderWord, lastWords([...Object.keys(gender.words), ...people.alike.keys()])],
    [STARTS.person, people.plain],
    [STARTS.cue, circumstancesOf(language).cues],
    [STARTS.role, lastWords(people.roles.keys())],
    [STARTS.clitic, { has: (key) => people.clitics.has(key) || WITH_CLITIC.test(key) }],
  ];
  return { rules, starters };
});

const triggerKey = ({ shape, key }: WordType): string => (shape === 'number' || shape === 'code' ? '#' : key);

export function triggersOf(type: WordType, pack: LanguagePack): number {
  if (type.triggers < 0) {
    type.triggers = prepared(pack).starters.reduce(
      (bits, [bit, words]) => (words.has(bit === STARTS.rule ? triggerKey(type) : type.key) ? bits | bit : bits),
      0,
    );
  }
  return type.triggers;
}

/** The rules that start at a number, a street, a title or a state's initials find names; the others find traits. */
function markOfRule(type: WordType, pack: LanguagePack): number {
  const isName = triggersOf(type, pack) & STARTS_NAME || triggerKey(type).length <= 2;
  return isName ? MARK.name : MARK.trait;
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
      if (left !== undefined) marks.fill(markOfRule(type, pack), at - countWords(left), at + countWords(right));
    }
  }
}

function countWords(words: string): number {
  return words.split(' ').length - 1;
}
