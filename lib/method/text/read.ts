import type { Span } from '../forms/span.js';
import { findStatement } from '../forms/statement.js';
import { withoutFormText } from './form-text/find.js';
import { foldWords } from './gender.js';
import { tagWithoutGender } from './gender-tags.js';
import { analysisOf } from './lemmatize.js';
import { mask } from './mask.js';
import type { LanguagePack } from './pack.js';
import { MASKED_FORM } from './placeholder.js';
import { splitSentences } from './sentences.js';
import { tokenize } from './tokenize.js';
import type { Reading, TextSettings, Word } from './types.js';

/** One placeholder serves for all that is masked, since even its kind would tell a surname from a town. */
const PLACEHOLDER = { lemma: MASKED_FORM, upos: 'X', tag: 'MASK' };

export function textSettings({
  maskTerms = [],
  startMarkers = [],
  endMarkers = [],
}: Partial<TextSettings> = {}): TextSettings {
  return { maskTerms, startMarkers, endMarkers };
}

/** The words in some spans of a text, as features may see them: masked, tagged, and with gender folded. */
export function readSpans(text: string, spans: Span[], pack: LanguagePack, maskTerms: string[]): Reading {
  const pieces =
    spans.length === 1 ? tokenize(text, pack, spans[0]) : spans.flatMap((span) => tokenize(text, pack, span));
  const words: Word[] = [];
  const { pieces: kept, personal } = mask(pieces, pack, maskTerms);
  for (const [sentence, typed] of splitSentences(kept).entries()) {
    // With the names gone, capitals tell only how the text was typed.
    for (const piece of typed) piece.type = pack.vocabulary.caseless(piece.type);
    const sentencePieces = foldWords(typed, pack);
    const classes = tagWithoutGender(sentencePieces, pack);
    for (let at = 0; at < sentencePieces.length; at++) {
      const { start, end, type } = sentencePieces[at];
      const masked = type.form === MASKED_FORM;
      const { lemma, upos, tag } = masked ? PLACEHOLDER : analysisOf(type, classes[at], pack);
      words.push({ start, end, form: type.form, lemma, upos, tag, sentence, masked });
    }
  }
  return { spans, personal, words };
}

/** The words of a document's statement, without the collection's own form text. */
export function readText(text: string, pack: LanguagePack, settings: TextSettings): Reading {
  const { maskTerms, formText } = settings;
  const reading = readSpans(text, findStatement(text, pack.language, settings).spans, pack, maskTerms);
  const spans = formText?.length ? withoutFormText(reading, pack.language, formText) : undefined;
  // It is read again, so that the form text leaves no trace in its neighbours' tags.
  return spans ? { ...readSpans(text, spans, pack, maskTerms), personal: reading.personal } : reading;
}
