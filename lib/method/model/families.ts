import type { Passage } from '../features/passage.js';
import { type Language, oncePerLanguage } from '../languages/register.js';
import type { Contribution } from './score-types.js';

const OF_LENGTH = ['*inverse length', '*tokens', '*words', '*lemmas'];

const setOf = (list: string): Set<string> => new Set(list.split(' '));

const familiesOf = oncePerLanguage(
  ({ families }) =>
    families && {
      modusOperandi: setOf(families.modusOperandi),
      detail: setOf(families.detail),
      tags: setOf(families.morphosyntaxTags),
    },
);

/** Names the family, in section 5 of the VeriPol paper, of each contribution that has one. */
export function withFamilies(contributions: Contribution[], { words }: Passage, language: Language): Contribution[] {
  const families = familiesOf(language);
  if (!families) return contributions;
  const wordAt = new Map(words.map((word) => [word.start, word]));
  const familyOf = ({ feature, spans }: Contribution): Contribution['family'] => {
    if (/^[#*]./.test(feature)) return OF_LENGTH.includes(feature) ? 'detail' : 'morphosyntax';
    const word = wordAt.get(spans[0]?.start);
    if (!word || word.end !== spans[0].end || feature.startsWith('@')) return undefined;
    if (families.detail.has(word.lemma)) return 'detail';
    if (families.modusOperandi.has(word.lemma)) return 'modus-operandi';
    return families.tags.has(word.tag) ? 'morphosyntax' : undefined;
  };
  return contributions.map((contribution) => {
    const family = familyOf(contribution);
    return family ? { ...contribution, family } : contribution;
  });
}
