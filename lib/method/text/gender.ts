// Reads the words that tell a person's sex as one of them, as far as their spelling shows which they are.
import { STARTS, triggersOf } from './mask-rules.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { peopleOf, WITH_CLITIC } from './person-lists.js';
import type { Piece, WordType } from './vocabulary.js';

const MAX_DETERMINERS = 4;

const alikeOf = oncePerPack(
  ({ language, rules }) => new Map([...Object.entries(rules.gender.words), ...peopleOf(language).alike]),
);

const retyped = (piece: Piece, word: string, pack: LanguagePack): Piece => ({
  ...piece,
  type: pack.vocabulary.typeOf(word),
});

/** Folds the articles and the like at the end of `read`, before a word for a person. `a la` becomes the one word `al`. */
export function foldDeterminers(read: Piece[], pack: LanguagePack): void {
  const { determiners } = peopleOf(pack.language);
  for (let at = read.length - 1; at >= Math.max(0, read.length - MAX_DETERMINERS); at--) {
    const { key } = read[at].type;
    const contracted = determiners.get(`${read[at - 1]?.type.key} ${key}`);
    if (contracted)
      return void read.splice(at - 1, 2, retyped({ ...read[at], start: read[at - 1].start }, contracted, pack));
    const folded = determiners.get(key);
    if (folded) read[at] = retyped(read[at], folded, pack);
    else if (!/^\d|^(dos|tres|due|tre)$/.test(key)) return;
  }
}

const isOnlyVerb = (type?: WordType): boolean => /^FX?$/.test(type?.entry?.kinds ?? '');

/** Whether `la` at this place is no article. The tagger alone would answer otherwise for `la` than for `le`. */
function standsBeforeVerb(sentence: Piece[], at: number, pack: LanguagePack): boolean {
  const [before, next, after] = [-1, 1, 2].map((step) => sentence[at + step]?.type);
  if (isOnlyVerb(next)) return true;
  // "Y la amenaza con un cuchillo", but not "con la amenaza" or "y la amenaza fue".
  return (
    peopleOf(pack.language).alsoVerbs.test(next?.key) && !before?.entry?.seen?.startsWith('ADP') && !isOnlyVerb(after)
  );
}

/** `la` before a verb as `le`, and `agarrarla` as `agarrarle`. */
function foldedClitic(sentence: Piece[], at: number, pack: LanguagePack): string | undefined {
  const { clitics } = peopleOf(pack.language);
  const { key, form } = sentence[at].type;
  if (clitics.has(key)) return standsBeforeVerb(sentence, at, pack) ? clitics.get(key) : undefined;
  const [, verb, ending] = WITH_CLITIC.exec(key) as string[];
  const isVerb = [verb, `${verb}e`].some((stem) => /[IG]/.test(pack.vocabulary.typeOf(stem).entry?.kinds ?? ''));
  return isVerb && clitics.has(ending) ? form.slice(0, -ending.length) + clitics.get(ending) : undefined;
}

/** A sentence with its relatives, roles and pronouns in one gender. */
export function foldWords(sentence: Piece[], pack: LanguagePack): Piece[] {
  const { roles } = peopleOf(pack.language);
  const read: Piece[] = [];
  sentence.forEach((piece, at) => {
    const { type } = piece;
    const triggers = triggersOf(type, pack);
    const inList = (list: Map<string, string>): string | undefined =>
      list.get(`${sentence[at - 1]?.type.key} ${type.key}`) ?? list.get(type.key);
    const role = triggers & STARTS.role ? inList(roles) : undefined;
    if (role) foldDeterminers(read, pack);
    const clitic = triggers & STARTS.clitic ? foldedClitic(sentence, at, pack) : undefined;
    const folded = role ?? clitic ?? (triggers & STARTS.genderWord ? inList(alikeOf(pack)) : undefined);
    if (folded) {
      const [word, before] = folded.split(' ').reverse();
      if (before) read.push(retyped(read.pop() as Piece, before, pack));
      read.push(retyped(piece, word, pack));
    } else read.push(piece);
  });
  return read;
}
