import { expect, it } from 'vitest';
import { LANGUAGE_DATA, LANGUAGES } from '../../../lib/method/languages/register.js';
import { endingWith, partsOf, phrasesOfList, startingWith } from '../../../lib/method/text/word-patterns.js';

// Phrases are compiled on first use, so a faulty one would otherwise show only on the report that has its word.
it.each(LANGUAGES)(
  'every phrase about people in %s compiles, has no accents and is anchored at one word',
  (language) => {
    const { people, circumstances } = LANGUAGE_DATA[language];
    const phrases = [
      ...phrasesOfList(people.plain),
      ...people.plainInContext,
      ...[circumstances.lasting, circumstances.bodily].flatMap(({ states, conditions, predicates }) => [
        ...phrasesOfList(states),
        ...phrasesOfList(conditions),
        ...predicates,
      ]),
    ];
    const isSound = (phrase) => {
      const { head, before, onward } = partsOf(phrase);
      return endingWith(before) && startingWith(onward) && /^[^_{=!][^_]*$/.test(head) && !/[à-ÿ]/.test(phrase);
    };
    expect(phrases.filter((phrase) => !isSound(phrase))).toEqual([]);
  },
);
