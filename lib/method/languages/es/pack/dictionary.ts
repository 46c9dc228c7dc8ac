import dictionary from 'dictionary-es';
import { groupBy, ranked } from '../../pack-source/counting.js';
import { Hunspell, type Stem } from '../../pack-source/hunspell.js';
import { readLines } from '../../pack-source/shared-lists.js';
import type { DictionaryForm } from '../../pack-source/source.js';
import { readTreebank } from '../../pack-source/treebank.js';
import { words } from '../../words.js';

const WORD_SOURCES = ['Spanish-GSD/es_gsd-ud-dev', 'Spanish-GSD/es_gsd-ud-test', 'Spanish-PUD/es_pud-ud-test'];

export const hunspell = new Hunspell(dictionary);

/** The dictionary's suffix flags, by what they make. Those that join pronouns to verbs are left to the speller. */
const CONJUGATES = /[REIXD]/;
const DERIVES = /[ABCFHJKLMNOPQTU]/;
const IRREGULAR_PARTICIPLES = words('poner:puesto olver:uelto scribir:scrito brir:bierto hacer:hecho').map((pair) =>
  pair.split(':'),
);

export function* dictionaryForms(): Iterable<DictionaryForm> {
  for (const [verb, gerund, participle, ...finite] of readLines('es/pack/irregular').map(words)) {
    yield verbForm(verb, 'I', verb);
    yield verbForm(gerund, 'G', verb);
    yield* participles(participle, verb);
    for (const form of finite) yield verbForm(form, 'F', verb);
  }
  const leanings = nounOrAdjective();
  for (const stem of hunspell.stems) {
    if (/^\p{Lu}/u.test(stem.word)) yield { form: stem.word.toLowerCase(), kind: 'U' };
    else yield* CONJUGATES.test(stem.flags) ? conjugated(stem) : declined(stem, leanings.get(stem.word));
    for (const flag of [...stem.flags].filter((each) => DERIVES.test(each))) {
      for (const derived of hunspell.suffixed(stem.word, flag)) yield* declined(derived, leanings.get(derived.word));
    }
  }
}

function verbForm(form: string, kind: string, verb: string): DictionaryForm {
  const lemmas: Record<string, string> =
    kind === 'P' ? { VERB: verb, ADJ: form.replace(/[oa]s?$/, 'o') } : { VERB: verb };
  return { form, kind, lemmas };
}

function* conjugated({ word: verb, flags }: Stem): Iterable<DictionaryForm> {
  yield verbForm(verb, 'I', verb);
  const irregular = IRREGULAR_PARTICIPLES.find(([ending]) => verb.endsWith(ending));
  if (irregular) yield* participles(verb.slice(0, -irregular[0].length) + irregular[1], verb);
  for (const flag of [...flags].filter((each) => CONJUGATES.test(each))) {
    for (const { word } of hunspell.suffixed(verb, flag)) {
      // "mando" and "olvido" are too short to be the gerund and the participle that they look like.
      const isLong = word.length > verb.length;
      if (isLong && /(a|ie|ye|[ñl]e)ndo$/.test(word)) yield verbForm(word, 'G', verb);
      else yield verbForm(word, isLong && /[aií]d[oa]s?$/.test(word) ? 'P' : 'F', verb);
    }
  }
}

function participles(masculine: string, verb: string): DictionaryForm[] {
  return ['o', 'a', 'os', 'as'].map((ending) => verbForm(masculine.slice(0, -1) + ending, 'P', verb));
}

function* declined({ word, flags }: Stem, leaning?: string): Iterable<DictionaryForm> {
  const gendered = flags.includes('G') ? hunspell.suffixed(word, 'G').map((stem) => stem.word) : [];
  const plurals = flags.includes('S') ? hunspell.suffixed(word, 'S').map((stem) => stem.word) : [];
  if (gendered.length + plurals.length === 0) {
    yield { form: word, kind: 'X' };
    return;
  }
  for (const form of [word, ...plurals, ...gendered]) {
    const noun = gendered.includes(form) ? form.replace(/s$/, '') : word;
    const isNounLike = gendered.length === 0;
    yield { form, kind: isNounLike ? (form === word ? 'N' : 'S') : 'A', lemmas: { NOUN: noun, ADJ: word } };
    if (leaning) yield { form, kind: leaning };
  }
}

/** The dictionary cannot tell nouns from adjectives. Other treebanks can, though their conventions are unfit to train on. */
function nounOrAdjective(): Map<string, string> {
  const all = WORD_SOURCES.flatMap((name) => readTreebank(name)).flatMap((sentence) => sentence.words);
  const uses = groupBy(
    all.filter(({ upos }) => upos === 'NOUN' || upos === 'ADJ'),
    ({ lemma }) => lemma.toLowerCase(),
  );
  return new Map(
    [...uses].map(([lemma, some]) => [lemma, ranked(some.map(({ upos }) => upos))[0][0][0].toLowerCase()]),
  );
}
