import { markNames } from './mask-names.js';
import { markByRules } from './mask-rules.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { findPhrase, phrasesOf } from './phrases.js';
import type { Piece, WordType } from './vocabulary.js';

export const MASKED_FORM = '<masked>';

const prepared = oncePerPack(({ rules: { masking }, vocabulary, classes }) => {
  // To its neighbours the placeholder looks like a proper noun that the tagger has never seen.
  const settledClass = classes.findIndex(({ upos }) => upos === 'PROPN');
  const placeholder: WordType = {
    ...vocabulary.typeOf('Xxxx'),
    form: MASKED_FORM,
    key: MASKED_FORM,
    settledClass,
    triggers: 0,
  };
  placeholder.caseless = placeholder;
  return {
    placeholder,
    articles: new Set(masking.articles),
    joiners: new Set([',', '-', '/', 'de']),
    plain: new Map(Object.entries(masking.plainBeforeName)),
  };
});

/**
 * Replaces each run of words that says who or where someone is by one placeholder. The article before it goes too,
 * and `al` becomes `a`, since both would tell its gender.
 */
export function mask(pieces: Piece[], pack: LanguagePack, ownTerms: string[]): Piece[] {
  const marks = new Uint8Array(pieces.length);
  const phrases = phrasesOf(ownTerms, pack);
  for (let found = findPhrase(pieces, phrases, 0); found; found = findPhrase(pieces, phrases, found.first + 1)) {
    marks.fill(1, found.first, found.end);
  }
  markNames(pieces, marks, pack);
  markByRules(pieces, marks, pack);

  const masked: Piece[] = [];
  for (let at = 0; at < pieces.length; at++) {
    if (marks[at]) addPlaceholder(masked, pieces[at], pack);
    else masked.push(pieces[at]);
  }
  return masked;
}

function addPlaceholder(masked: Piece[], { start, end }: Piece, pack: LanguagePack): void {
  const { placeholder, articles, joiners, plain } = prepared(pack);
  const piece = { start, end, type: placeholder };
  const formBack = (steps: number): string => masked.at(-steps)?.type.form ?? '';
  const absorb = (count: number): void => {
    piece.start = masked.splice(-count)[0].start;
  };
  if (articles.has(formBack(1))) absorb(1);
  if (formBack(1) === MASKED_FORM) absorb(1);
  else if (formBack(2) === MASKED_FORM && joiners.has(formBack(1))) absorb(2);
  else {
    const last = masked.at(-1);
    const plainForm = plain.get(formBack(1));
    if (last && plainForm) masked[masked.length - 1] = { ...last, type: pack.vocabulary.typeOf(plainForm) };
  }
  masked.push(piece);
}
