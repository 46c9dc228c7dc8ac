import type { Span } from '../forms/span.js';
import { foldDeterminers } from './gender.js';
import { MARK, type Marked } from './marks.js';
import { markNames } from './mask-names.js';
import { markByRules, STARTS, triggersOf } from './mask-rules.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { peopleOf } from './person-lists.js';
import { markPersonal } from './personal/unread.js';
import { findPhrase, phrasesOf } from './phrases.js';
import { MASKED_FORM, placeholderOf } from './placeholder.js';
import type { Piece } from './vocabulary.js';

const prepared = oncePerPack(({ rules: { masking } }) => ({
  articles: new Set(masking.articles),
  joiners: new Set(['-', '/', 'de']),
  plain: new Map(Object.entries(masking.plainBeforeName)),
}));

/** Marks the plain words for a person, which tell no more than a sex or an age. */
function markPeople(text: Marked, pack: LanguagePack): void {
  const { plain, roles } = peopleOf(pack.language);
  text.pieces.forEach(({ type }, at) => {
    if (!(triggersOf(type, pack) & STARTS.person) || text.marks[at] === MARK.name) return;
    // "Su mujer" is a wife.
    if (roles.has(`${text.pieces[at - 1]?.type.key} ${type.key}`)) return;
    // Without its accent, the verb "sujetó" is spelled like "sujeto".
    if (/[óò]$/.test(type.form)) return;
    for (const { first, end } of plain.find(text, at)) text.marks.fill(MARK.person, first, end);
  });
}

/**
 * Replaces each run of words that says who or where someone is by one placeholder, and leaves out what is said about a
 * person and not about the event. The article before a placeholder goes too, and `al` becomes `a`, since both would
 * tell its gender.
 */
export function mask(pieces: Piece[], pack: LanguagePack, ownTerms: string[]): { pieces: Piece[]; personal: Span[] } {
  const marks = new Uint8Array(pieces.length);
  markNames(pieces, marks, pack);
  const phrases = phrasesOf(ownTerms, pack);
  for (let found = findPhrase(pieces, phrases, 0); found; found = findPhrase(pieces, phrases, found.first + 1)) {
    marks.fill(MARK.name, found.first, found.end);
  }
  markByRules(pieces, marks, pack);
  markPeople({ pieces, marks }, pack);
  markPersonal({ pieces, marks }, pack);

  const masked: Piece[] = [];
  const personal: Span[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const { start, end, type } = pieces[at];
    if (marks[at] === MARK.unread) {
      if (marks[at - 1] === MARK.unread) personal[personal.length - 1].end = end;
      else personal.push({ start, end });
    } else if (marks[at]) addPlaceholder(masked, pieces[at], pack);
    // A comma after a placeholder may be all that is left of an apposition, so none is read there.
    else if (type.form !== ',' || masked.at(-1)?.type.form !== MASKED_FORM) masked.push(pieces[at]);
  }
  return { pieces: masked, personal };
}

function addPlaceholder(masked: Piece[], { start, end }: Piece, pack: LanguagePack): void {
  const { articles, joiners, plain } = prepared(pack);
  const piece = { start, end, type: placeholderOf(pack) };
  const formBack = (steps: number): string => masked.at(-steps)?.type.form ?? '';
  const absorb = (count: number): void => {
    piece.start = masked.splice(-count)[0].start;
  };
  if (articles.has(formBack(1))) absorb(1);
  const last = masked.at(-1);
  const plainForm = plain.get(formBack(1));
  if (last && plainForm) masked[masked.length - 1] = { ...last, type: pack.vocabulary.typeOf(plainForm) };
  if (formBack(1) === MASKED_FORM) absorb(1);
  else if (formBack(2) === MASKED_FORM && joiners.has(formBack(1))) absorb(2);
  else foldDeterminers(masked, pack);
  masked.push(piece);
}
