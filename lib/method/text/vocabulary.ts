import type { Span } from '../forms/span.js';
import { removeAccents } from '../languages/fold.js';
import { hashText } from './hash-index.js';
import type { Lexicon } from './lexicon.js';
import type { Entry, Listing, PackHeader } from './pack-format.js';
import { normalise, Speller } from './spelling.js';

export type Shape = 'lower' | 'title' | 'upper' | 'letter' | 'number' | 'code' | 'address' | 'mark' | 'symbol';

export interface Analysis {
  lemma: string;
  upos: string;
  tag: string;
}

/** All that follows from a word's spelling alone. It is worked out once, however often the word occurs. */
export interface WordType {
  /** Normalised, in its own letter case. */
  text: string;
  /** In lower case, with missing accents restored. */
  form: string;
  /** In lower case, without accents. */
  key: string;
  shape: Shape;
  entry: Entry | undefined;
  isCommon: boolean;
  listing: Listing | undefined;
  /** The class of a word that needs no decision, or -1. */
  settledClass: number;
  formHash: number;
  endingHash: number;
  shapeHash: number;
  kindsHash: number;
  /** The tags that it may have, as far as they are known. */
  ambiguityHash: number;
  /** These three are filled in on first use. */
  caseless: WordType | undefined;
  ownScores: Int32Array | undefined;
  analyses: (Analysis | undefined)[];
  /** Filled in on first use: the masking steps that this word can start, a bit for each. */
  triggers: number;
}

/** A word type at its place in a text. */
export interface Piece extends Span {
  type: WordType;
}

const SHAPES: [Shape, RegExp][] = [
  ['lower', /^[a-z]+$/],
  ['address', /.@.|^(https?:\/\/|www\.)./i],
  ['number', /^\d[\d.,:/'-]*$/],
  ['code', /\d/],
  ['letter', /^\p{Lu}\.?$/u],
  ['upper', /^\p{Lu}(\P{Ll}*|\p{Lu}+s)$/u],
  ['title', /^\p{Lu}/u],
  ['lower', /\p{L}/u],
  ['mark', /^[^\P{P}%&#@§]+$/u],
];

/** Bounds the memory of a process that runs for long. */
const MAX_TYPES = 60_000;

export class Vocabulary {
  readonly #lexicon: Lexicon;
  readonly #speller: Speller;
  readonly #classNames: string[];
  readonly #types = new Map<string, WordType>();

  constructor(lexicon: Lexicon, { rules, classes }: PackHeader) {
    this.#classNames = classes.map(({ name }) => name);
    this.#lexicon = lexicon;
    this.#speller = new Speller(lexicon, rules);
  }

  typeOf(raw: string): WordType {
    const known = this.#types.get(raw);
    if (known) return known;
    if (this.#types.size >= MAX_TYPES) this.#types.clear();
    // A long slice would keep the whole report that it came from in memory.
    const copy = raw.length > 12 ? structuredClone(raw) : raw;
    const type = this.#describe(normalise(copy));
    this.#types.set(copy, type);
    return type;
  }

  /** The same word however it was capitalised: in lower case, or with one capital if it is a brand. */
  caseless(type: WordType): WordType {
    const { form, listing, isCommon } = type;
    type.caseless ??= this.typeOf(listing?.kind === 'keep' && !isCommon ? form[0].toUpperCase() + form.slice(1) : form);
    return type.caseless;
  }

  #settledClass(shape: Shape, entry: Entry | undefined, className: string | undefined): number {
    if (className) return this.#classNames.indexOf(className);
    if (!entry && (shape === 'mark' || shape === 'symbol'))
      return this.#classNames.indexOf(shape === 'mark' ? 'PUNCT' : 'SYM');
    // A capital may make a name of any word.
    return shape === 'title' || shape === 'upper' || shape === 'letter' ? -1 : (entry?.only ?? -1);
  }

  #describe(text: string): WordType {
    const shape = SHAPES.find(([, pattern]) => pattern.test(text))?.[0] ?? 'symbol';
    const { form, entry, className } = this.#speller.find(text.toLowerCase());
    const key = removeAccents(form);
    const kinds = entry?.kinds ?? '';
    return {
      text,
      form,
      key,
      shape,
      entry,
      isCommon: entry !== undefined && !entry.uncommon,
      listing: this.#lexicon.get('listed', key),
      settledClass: this.#settledClass(shape, entry, className),
      formHash: hashText(shape === 'number' ? form.replace(/\d/g, '0') : form),
      endingHash: hashText(form.slice(-3)),
      shapeHash: hashText(shape),
      kindsHash: hashText(kinds),
      ambiguityHash: hashText(entry?.seen ?? (kinds || shape)),
      caseless: undefined,
      ownScores: undefined,
      analyses: [],
      triggers: -1,
    };
  }
}

export function isWord({ shape }: WordType): boolean {
  return shape === 'lower' || shape === 'title' || shape === 'upper' || shape === 'letter';
}
