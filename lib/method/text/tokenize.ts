import type { Span } from '../forms/span.js';
import { LANGUAGE_DATA } from '../languages/register.js';
import { type LanguagePack, oncePerPack } from './pack.js';
import { isWord, type Piece, type WordType } from './vocabulary.js';

// Every repeat is bounded, so that time is linear in the text whatever it holds.
const APOSTROPHE = "['’‘ʼ´`]";
const LETTER = String.raw`[\p{L}\p{N}\p{M}\p{Cf}]`;
const SIMPLE = '[A-Za-zà-öø-ÿ]{1,40}(?=[ ,])|,';
const URL = String.raw`(?:[Hh][Tt][Tt][Pp][Ss]?://|[Ww]{3}\.)[^\s<>"]{0,500}[\w/]`;
const EMAIL = String.raw`[\p{L}\d][\p{L}\p{M}\d._%+-]{0,63}@[\p{L}\d-]{1,63}(?:\.[\p{L}\d-]{1,63}){0,5}`;
const DOMAIN = String.raw`[A-Za-z\d]{1,63}\.(?:com|org|net|pdf|docx?|xlsx?|jpg)\b`;
const SHORT_FORM = String.raw`[Cc]/(?![A-Za-z]\b)|[Nn]\.?[º°]|[DM]\.ª|[Ss]ig\.ra|[Dd]ott\.ssa|SIG\.RA|EE\.UU\.?`;
const DOTTED = String.raw`\p{L}(?:\.\p{L}){1,8}(?!${LETTER})\.?`;
const NUMBER = String.raw`\d{1,30}(?:[.,:/'-]\d{1,30}){1,8}${LETTER}{0,30}`;
const BEFORE_UNIT = String.raw`\d{1,4}(?:[.,:]\d{1,3})?(?=(?:[ap]m|[AP]M|[cmk]?m|kg?|h|hs|hrs?|min|euros?)\b)`;
const WORD = String.raw`[\p{L}\p{N}]${LETTER}{0,200}`;
const EMOJI = String.raw`\p{Regional_Indicator}{2}|\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\ufe0f|\u200d\p{Extended_Pictographic}){0,12}|[:;]-?[()DP](?!${LETTER})`;
const MARKS = String.raw`\.{2,200}|[!?]{1,200}|-{1,200}|\*{1,200}|_{1,200}|={1,200}|[^]`;
const ENGLISH_CLITIC = `(?:[Nn]${APOSTROPHE}[Tt]|${APOSTROPHE}(?:[sdmSDM]|re|ve|ll|RE|VE|LL))(?!${LETTER})`;

/** What comes before `WORD` among the alternatives, for each use of the apostrophe. */
const APOSTROPHE_FORMS = {
  inside: `${WORD}${APOSTROPHE}${WORD}`,
  // An apostrophe after a vowel and before a space is an accent or an elision, unless it closes a quotation.
  ends: String.raw`\p{L}${LETTER}{0,40}${APOSTROPHE}(?:(?=${LETTER})|(?<!(?:^|\s)${APOSTROPHE}\p{L}[^'’]{0,60}.))`,
  starts: String.raw`(?<=${LETTER})${ENGLISH_CLITIC}|\p{L}${LETTER}{0,40}?(?=${ENGLISH_CLITIC})|${WORD}${APOSTROPHE}(?![sS]\b)${WORD}`,
};

/** English treebanks split `dont` as if it had its apostrophe, and a range at its hyphen. */
const ENGLISH_FIRST_PARTS = String.raw`(?:[Dd](?:o|id|oes)|[Cc]a|[Ww]o|[Ii]s|[Ww]as|[CcWw]ould|[Hh]ave)(?=nt\b)|[Cc]an(?=not\b)|CAN(?=NOT\b)|(?:D(?:O|ID|OES)|CA|WO|IS|WAS|[CW]OULD|HAVE)(?=NT\b)|[Ii](?=(?:m|ve)\b)|[Tt]hat(?=s\b)|[GgWw][oa]n(?=na\b)|(?<![\d-])\d{1,2}(?=-\d{1,2}(?![\d/-]))`;

const SPACE = /[\s\p{Cc}\p{Cf}]{1,1000}/uy;
const AFTER_HYPHEN = /(?:[-‐]|(?<=\u00ad))(\s{0,200})(\p{L}[\p{L}\p{M}]{0,40})/uy;

const prepared = oncePerPack(({ rules }) => ({
  token: new RegExp(
    [
      ...(rules.apostrophe === 'starts' ? [ENGLISH_FIRST_PARTS] : []),
      SIMPLE,
      URL,
      EMAIL,
      DOMAIN,
      SHORT_FORM,
      DOTTED,
      BEFORE_UNIT,
      NUMBER,
      APOSTROPHE_FORMS[rules.apostrophe],
      WORD,
      EMOJI,
      MARKS,
    ].join('|'),
    'uy',
  ),
  abbreviations: new Set(rules.abbreviations),
}));

/** Splits a text into words and marks. All whitespace is alike: line breaks mean no more than spaces. */
export function tokenize(whole: string, pack: LanguagePack, span: Span = { start: 0, end: whole.length }): Piece[] {
  const text = whole.slice(span.start, span.end);
  const { token, abbreviations } = prepared(pack);
  const pieces: Piece[] = [];
  for (let start = skipSpace(text, 0); start < text.length; ) {
    token.lastIndex = start;
    token.test(text);
    const piece = { start, end: token.lastIndex, type: pack.vocabulary.typeOf(text.slice(start, token.lastIndex)) };
    if (piece.type.form.endsWith("'")) piece.type = withFinalAccent(piece.type, pack);
    const next = text[piece.end];
    if (next === '.' && text[piece.end + 1] !== '.') {
      const isInitial = piece.type.shape === 'letter' && piece.type.text !== 'I' && isAfterSpace(text, start);
      if (isInitial || abbreviations.has(piece.type.key))
        piece.type = pack.vocabulary.typeOf(text.slice(start, ++piece.end));
    } else if (next === '-' || next === '‐' || text[piece.end - 1] === '\u00ad') joinAcrossHyphen(text, piece, pack);
    start = skipSpace(text, piece.end);
    piece.start += span.start;
    piece.end += span.start;
    pieces.push(piece);
  }
  return pieces;
}

/** The speller restores only unknown words, and the lexicon has learned `piu'` and `e'` from its tweets as they stand. */
function withFinalAccent(type: WordType, { vocabulary, language }: LanguagePack): WordType {
  const { typedAccents } = LANGUAGE_DATA[language];
  if (!typedAccents || typedAccents.exceptions.includes(type.form) || !/[aeiou]'$/.test(type.form)) return type;
  const word = type.text.slice(0, -1);
  const accented = vocabulary.typeOf(
    (word + (typedAccents.acute.test(word.toLowerCase()) ? '\u0301' : '\u0300')).normalize(),
  );
  return accented.isCommon ? accented : type;
}

function isAfterSpace(text: string, at: number): boolean {
  return at === 0 || /[\s(]/.test(text[at - 1]);
}

function skipSpace(text: string, from: number): number {
  let at = text.charCodeAt(from) === 32 ? from + 1 : from;
  for (let code = text.charCodeAt(at); code <= 32 || code > 126; code = text.charCodeAt(at)) {
    SPACE.lastIndex = at;
    if (!SPACE.test(text)) break;
    at = SPACE.lastIndex;
  }
  return at;
}

/** Joins `denun-` and `ciante` across a line's end, and a prefix to its word. `well-known` stays three tokens. */
function joinAcrossHyphen(text: string, piece: Piece, { vocabulary, rules }: LanguagePack): void {
  AFTER_HYPHEN.lastIndex = piece.end;
  const [, space, ending] = (isWord(piece.type) && AFTER_HYPHEN.exec(text)) || [];
  if (!ending) return;
  const rest = vocabulary.typeOf(ending);
  const isPlain = rest.shape === 'lower' && !rest.listing?.kind;
  const hasPrefix = isPlain && rest.isCommon && rules.prefixes.includes(piece.type.key);
  if (!space && !hasPrefix) return;
  const mended = vocabulary.typeOf(piece.type.text + ending);
  if (space && (mended.isCommon || mended.listing?.kind || (isPlain && !rest.isCommon))) piece.type = mended;
  else if (hasPrefix) piece.type = vocabulary.typeOf(`${piece.type.text}-${ending}`);
  else return;
  piece.end = AFTER_HYPHEN.lastIndex;
}
