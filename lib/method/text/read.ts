import { tagWithoutGender } from './gender.js';
import { analysisOf } from './lemmatize.js';
import { MASKED_FORM, mask } from './mask.js';
import type { LanguagePack } from './pack.js';
import { splitSentences } from './sentences.js';
import { findStatement } from './statement.js';
import type { Language, Reading, TextSettings, Word } from './types.js';

/** One placeholder serves for all that is masked, since even its kind would tell a surname from a town. */
const PLACEHOLDER = { lemma: MASKED_FORM, upos: 'X', tag: 'MASK' };

export function textSettings(language: Language, overrides: Partial<TextSettings> = {}): TextSettings {
  return {
    maskTerms: overrides.maskTerms ?? [],
    startMarkers: overrides.startMarkers ?? (language === 'es' ? ['MANIFIESTA:'] : []),
    endMarkers: overrides.endMarkers ?? [],
  };
}

/** The words of a text as features may see them: cut to the statement, masked, tagged, and with gender folded. */
export function readText(text: string, pack: LanguagePack, settings: TextSettings): Reading {
  const { statement, pieces } = findStatement(text, pack, settings);
  const words: Word[] = [];
  for (const [sentence, sentencePieces] of splitSentences(mask(pieces, pack, settings.maskTerms)).entries()) {
    // With the names gone, capitals tell only how the text was typed.
    for (const piece of sentencePieces) piece.type = pack.vocabulary.caseless(piece.type);
    const classes = tagWithoutGender(sentencePieces, pack);
    for (let at = 0; at < sentencePieces.length; at++) {
      const { start, end, type } = sentencePieces[at];
      const masked = type.form === MASKED_FORM;
      const { lemma, upos, tag } = masked ? PLACEHOLDER : analysisOf(type, classes[at], pack);
      words.push({ start, end, form: type.form, lemma, upos, tag, sentence, masked });
    }
  }
  return { statement, words };
}
