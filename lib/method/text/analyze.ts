import { analysisOf } from './lemmatize.js';
import type { LanguagePack } from './pack.js';
import { splitSentences } from './sentences.js';
import { tagSentence } from './tagger.js';
import { tokenize } from './tokenize.js';
import type { Token } from './types.js';

/** Every token of a text with its lemma and tags. Nothing is cut, masked or folded. */
export function analyze(text: string, pack: LanguagePack): Token[] {
  const tokens: Token[] = [];
  for (const [sentence, pieces] of splitSentences(tokenize(text, pack)).entries()) {
    const classes = tagSentence(pieces, pack);
    for (let at = 0; at < pieces.length; at++) {
      const { start, end, type } = pieces[at];
      const { lemma, upos, tag } = analysisOf(type, classes[at], pack);
      // A name is its own lemma, capitals included.
      const isName = upos === 'PROPN' && lemma === type.form;
      tokens.push({ text: text.slice(start, end), start, end, lemma: isName ? type.text : lemma, upos, tag, sentence });
    }
  }
  return tokens;
}
