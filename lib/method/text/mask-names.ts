import { LANGUAGE_DATA } from '../languages/register.js';
import { looksForeign } from './language-check.js';
import { MARK } from './marks.js';
import { STARTS, STARTS_NAME, triggersOf } from './mask-rules.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import type { Listing } from './pack-format.js';
import { peopleOf } from './person-lists.js';
import { isWord, type Piece, type WordType } from './vocabulary.js';

const prepared = oncePerPack(({ rules: { masking } }) => ({
  particles: new Set(masking.particles),
  articles: new Set(masking.articles),
  ordinaryEnding: new RegExp(masking.ordinaryEnding),
}));

/** Words that the lists know for something else, whatever their capitals. */
const NEVER_A_NAME = STARTS.rule | STARTS_NAME | STARTS.genderWord;

/** Shorter unknown words in capitals are mostly acronyms. */
const MIN_NAME_IN_CAPITALS_LENGTH = 5;

/** Marks listed names, places and identity terms, and unlisted names that are recognised by capitals or by context. */
export function markNames(pieces: Piece[], marks: Uint8Array, pack: LanguagePack): void {
  const finder = new NameFinder(pieces, marks, pack);
  for (let at = 0; at < pieces.length; at++) {
    const { type } = pieces[at];
    const isPlain = type.shape === 'lower' && !type.listing && !(triggersOf(type, pack) & STARTS_NAME);
    if (type.shape === 'address') marks[at] = MARK.name;
    else if (!isPlain && isWord(type)) finder.visit(at);
  }
}

class NameFinder {
  readonly #words: ReturnType<typeof prepared>;
  /** Everything before this position has been joined to a name or passed over. */
  #done = 0;
  #capitalsAreForeign?: boolean;

  constructor(
    readonly pieces: Piece[],
    readonly marks: Uint8Array,
    readonly pack: LanguagePack,
  ) {
    this.#words = prepared(pack);
  }

  visit(at: number): void {
    const { type } = this.pieces[at];
    const triggers = triggersOf(type, this.pack);
    const { kind, end } = this.#longestListing(at);
    if (kind === 'term') this.marks.fill(MARK.trait, at, end);
    else if (kind === 'keep') this.#done = Math.max(this.#done, end);
    else if (kind === 'name' || (kind === 'maybe' && this.#isMeantAsName(at, end))) this.#markName(at, end);
    else if (triggers & STARTS.nameEnd && this.#hasTellingCapital(at - 1) && type.shape === 'title')
      this.#markName(at - 1, at + 1);
    else if (!(triggers & NEVER_A_NAME) && this.#isUnlistedName(at)) this.#markName(at, at + 1);
    if (triggers & (STARTS.nameCue | STARTS.street)) this.#markAfterCue(at, (triggers & STARTS.street) > 0);
  }

  #longestListing(first: number): { kind: Listing['kind']; end: number } {
    let { listing, key } = this.pieces[first].type;
    let found = { kind: listing?.kind, end: first + 1 };
    for (let at = first + 1; listing?.continues && at < this.pieces.length; at++) {
      key += ` ${this.pieces[at].type.key}`;
      listing = this.pack.lexicon.get('listed', key);
      if (listing?.kind) found = { kind: listing.kind, end: at + 1 };
    }
    return found;
  }

  /** A capital says nothing at the start of a sentence, a quotation or an item of a list. */
  #hasTellingCapital(at: number): boolean {
    if (at < 1 || this.pieces[at]?.type.shape !== 'title') return false;
    const { shape, form } = this.pieces[at - 1].type;
    return (shape !== 'mark' && shape !== 'symbol') || form === ',' || form === '/';
  }

  /** Whether a listed name that is also an ordinary word is a name here. In capitals only the words before it tell. */
  #isMeantAsName(at: number, end: number): boolean {
    const { shape, listing, entry } = this.pieces[at].type;
    if (shape !== 'upper') return this.#hasTellingCapital(at) || (shape === 'title' && listing?.given === true);
    if (end - at > 1) return true;
    const before = this.pieces[at - 1]?.type;
    const { beforePlace, beforeName } = peopleOf(this.pack.language);
    if (listing?.given) return !before || before.shape === 'mark' || beforeName.test(before.key);
    // The treebanks have seen the words that are in everyday use.
    const isEveryday = entry?.seen !== undefined || /[anX]/.test(entry?.kinds ?? '');
    const isAlsoName = /^[^X]*U[^X]*$/.test(entry?.kinds ?? '') || /^NOUN PROPN/.test(entry?.seen ?? '');
    const preposition = this.#words.articles.has(before?.key) ? this.pieces[at - 2]?.type : before;
    return beforePlace.test(preposition?.key ?? '') && (!isEveryday || (preposition === before && isAlsoName));
  }

  #isStrange(type: WordType): boolean {
    if (!isWord(type) || type.isCommon || type.listing?.kind || this.#words.ordinaryEnding.test(type.form))
      return false;
    if (type.shape !== 'upper') return true;
    // A foreign text in capitals would be masked away, and with it the reason to abstain.
    this.#capitalsAreForeign ??= this.#isForeignAndInCapitals();
    return !this.#capitalsAreForeign;
  }

  #isForeignAndInCapitals(): boolean {
    const capitals = this.pieces.map(({ type }) => type).filter(({ shape }) => shape === 'upper');
    return capitals.length > this.pieces.length / 2 && looksForeign(capitals, this.pack);
  }

  #isUnlistedName(at: number): boolean {
    const { type } = this.pieces[at];
    if (type.isCommon || type.form.endsWith('.')) return false;
    if (type.shape === 'upper') return type.form.length >= MIN_NAME_IN_CAPITALS_LENGTH && this.#isStrange(type);
    return type.shape === 'title' && (this.#hasTellingCapital(at) || this.#isStrange(type));
  }

  /** Whether a word can be part of a name, given a name or a cue beside it that is written in `shape`. */
  #fitsName(at: number, shape: WordType['shape']): boolean {
    const type = this.pieces[at]?.type;
    const kind = type?.listing?.kind;
    if (!type || kind === 'keep') return false;
    if (kind === 'name' || (type.shape === 'letter' && type.form.endsWith('.'))) return true;
    if (type.shape === 'title') return kind === 'maybe' || !this.pack.stopWords.has(type.form);
    return (
      (type.shape === shape || type.shape === 'upper') &&
      (kind === 'maybe' ? type.shape === 'upper' : this.#isStrange(type))
    );
  }

  /** The position after `de`, `de la`, `van der` or a hyphen; `at` itself if there is none. */
  #afterParticles(at: number): number {
    const { particles, articles } = this.#words;
    const [first, second] = [this.pieces[at]?.type, this.pieces[at + 1]?.type];
    if (!first || !second) return at;
    const isCapitalArticle = first.shape === 'title' && articles.has(first.key);
    if (
      !(
        particles.has(first.key) ||
        isCapitalArticle ||
        (first.key === '-' && this.pieces[at - 1].end === this.pieces[at].start)
      )
    )
      return at;
    return particles.has(second.key) || articles.has(second.key) || second.key === '-' ? at + 2 : at + 1;
  }

  #markName(first: number, end: number): void {
    if (end <= this.#done) return;
    const { shape } = this.pieces[end - 1].type;
    let [from, to] = [first, end];
    while (from > this.#done && this.#leadsName(from - 1, shape)) from--;
    for (;;) {
      const next = this.#afterParticles(to);
      if (this.#fitsName(next, shape)) to = this.#longestListing(next).end;
      else if (this.#fitsName(to, shape)) to++;
      else break;
    }
    this.marks.fill(MARK.name, from, to);
    this.#done = to;
  }

  /** To the left only likely names are joined, so that `Hotel` stays in `Hotel Monaco`. */
  #leadsName(at: number, shape: WordType['shape']): boolean {
    const { type } = this.pieces[at];
    if (type.shape === 'letter') return type.form.endsWith('.') || this.#isPlaceArticle(at);
    if (this.#words.particles.has(type.key)) return this.#hasTellingCapital(at) || type.text === "D'";
    return type.shape === shape && shape !== 'lower' && (type.listing?.kind === 'maybe' || this.#isStrange(type));
  }

  /** The capital of `A Coruña` and `O Porriño`, in the middle of a lower-case sentence. */
  #isPlaceArticle(at: number): boolean {
    const isArticle = LANGUAGE_DATA[this.pack.language].placeArticles?.includes(this.pieces[at].type.text) ?? false;
    const before = this.pieces[at - 1]?.type;
    return (
      isArticle &&
      (before?.shape === 'lower' ||
        peopleOf(this.pack.language).beforePlace.test(before?.key) ||
        before?.form === ',' ||
        before?.form === '(')
    );
  }

  #markAfterCue(cue: number, isStreet: boolean): void {
    const at = this.#afterParticles(cue + 1);
    const type = this.pieces[at]?.type;
    if (!type || !isWord(type)) return;
    // In capitals, the noun or adjective after "CALLE" or "CALLE DE LA" is its name; not so in "CALLE DE NOCHE".
    const isIdiom = at === cue + 2 && this.pieces[cue + 1].type.key.length === 2;
    const isStreetName = isStreet && !isIdiom && type.shape === 'upper' && /[NSA]/.test(type.entry?.kinds ?? '');
    if (this.#fitsName(at, type.shape) || (isStreetName && !this.pack.stopWords.has(type.form))) {
      this.#markName(isStreet ? cue + 1 : at, this.#longestListing(at).end);
    }
  }
}
