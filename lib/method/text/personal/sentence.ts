import { analysisOf } from '../lemmatize.js';
import { MARK, type Marked, type Range } from '../marks.js';
import type { LanguagePack } from '../pack.js';
import { clauseWordsOf, peopleOf } from '../person-lists.js';
import { placeholderOf } from '../placeholder.js';
import { tagSentence } from '../tagger.js';
import type { Analysis, Piece } from '../vocabulary.js';

const NOUNS = new Set(['NOUN', 'PROPN']);

/** A sentence that may say something about a person, with the grammar that it takes to cut that out. */
export class Sentence implements Marked {
  /** Whether it speaks of people in general, and of nobody in particular. */
  readonly isGeneral: boolean;
  readonly #classes: Uint8Array;
  readonly #tagged: Piece[];

  constructor(
    readonly pieces: Piece[],
    readonly marks: Uint8Array,
    readonly pack: LanguagePack,
  ) {
    // The tagger sees no names and no words for people, so who someone is cannot decide what is cut.
    const hides = (at: number): boolean => marks[at] === MARK.name || marks[at] === MARK.person;
    this.#tagged = pieces.map((piece, at) => ({
      ...piece,
      type: hides(at) ? placeholderOf(pack) : pack.vocabulary.caseless(piece.type),
    }));
    this.#classes = tagSentence(this.#tagged, pack);
    this.isGeneral = this.#isGeneral();
  }

  #isGeneral(): boolean {
    const { someone, indefinites } = clauseWordsOf(this.pack.language);
    const has = (test: (at: number) => boolean): boolean => someIn({ first: 0, end: this.pieces.length }, test);
    if (!someone || !has((at) => this.isFinite(at))) return false;
    const first = this.pieces.findIndex(({ type }, at) => this.marks[at] === MARK.name || someone.test(type.key));
    // After "a woman", "she" is any woman, unless something happened to her.
    const isAnyone = (at: number): boolean => indefinites.test(this.key(at - 1)) && this.isPerson(at);
    return (first < 0 || someIn({ first: 0, end: first }, isAnyone)) && !has((at) => this.analysis(at).tag === 'VBD');
  }

  /** The folded word, or nothing for a name or beyond the sentence. */
  key(at: number): string {
    return this.marks[at] === MARK.name ? '' : (this.pieces[at]?.type.key ?? '');
  }

  upos(at: number): string {
    return this.pack.classes[this.#classes[at]]?.upos ?? '';
  }

  analysis(at: number): Analysis {
    return analysisOf(this.#tagged[at].type, this.#classes[at], this.pack);
  }

  #isClass(at: number, name: RegExp): boolean {
    return this.isVerb(at) && name.test(this.pack.classes[this.#classes[at]].name);
  }

  isVerb(at: number): boolean {
    return this.upos(at) === 'VERB' || this.upos(at) === 'AUX';
  }

  isFinite(at: number): boolean {
    return this.#isClass(at, /:(Fin|VB[DPZ]|MD)/);
  }

  isGerund(at: number): boolean {
    return this.#isClass(at, /:(Ger|VBG)/);
  }

  isInfinitive(at: number): boolean {
    return this.#isClass(at, /:(Inf|VBG)/);
  }

  /** A past tense, simple or made with an auxiliary. */
  isPast(at: number): boolean {
    if (!this.isVerb(at)) return false;
    if (this.#isClass(at, /:(Part|VBN)/))
      return [1, 2, 3].some((back) => this.upos(at - back) === 'AUX' && this.isFinite(at - back));
    return this.isFinite(at) && this.hasForm(at, clauseWordsOf(this.pack.language).past);
  }

  /** Whether a word's spelling or its fine tag matches. */
  hasForm(at: number, form: RegExp): boolean {
    return form.test(this.#tagged[at].type.form) || form.test(this.analysis(at).tag);
  }

  /** A name, or a word for a person, a relative or a role. */
  isPerson(at: number): boolean {
    const mark = this.marks[at];
    return mark === MARK.person || mark === MARK.name || peopleOf(this.pack.language).roles.has(this.key(at));
  }

  isThing(at: number): boolean {
    return NOUNS.has(this.upos(at)) && !this.marks[at] && !this.isPerson(at);
  }
}

/** Whether a test holds for some token of a range. */
export function someIn({ first, end }: Range, test: (at: number) => boolean): boolean {
  for (let at = first; at < end; at++) if (test(at)) return true;
  return false;
}
