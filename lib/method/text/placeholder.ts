import { oncePerPack } from './pack.js';
import type { WordType } from './vocabulary.js';

export const MASKED_FORM = '<masked>';

/** To its neighbours the placeholder looks like a proper noun that the tagger has never seen. */
export const placeholderOf = oncePerPack(({ vocabulary, classes }) => {
  const placeholder: WordType = {
    ...vocabulary.typeOf('Xxxx'),
    form: MASKED_FORM,
    key: MASKED_FORM,
    settledClass: classes.findIndex(({ upos }) => upos === 'PROPN'),
    triggers: 0,
  };
  placeholder.caseless = placeholder;
  return placeholder;
});
