// A language's words about people, compiled once.

import { fold } from '../languages/fold.js';
import type { Cues } from '../languages/person-words.js';
import { oncePerLanguage } from '../languages/register.js';
import { words } from '../languages/words.js';
import { containing, endingWith, PhraseFinder, phrasesOfList, startingWith, wordTest } from './word-patterns.js';

export interface CueKind {
  role: 'state' | 'condition' | 'predicate';
  mayBeInjury: boolean;
}

/** An infinitive or a gerund, and the last of the pronouns that are joined to it. */
export const WITH_CLITIC = /^(.+(?:r|ndo))(?:se|me|te|nos|glie)?(gli|l[aeio]s?)$/;

/** `el/la un/una` as a map from each folded word to the first of its group. */
const firstOfGroup = (groups: string): Map<string, string> =>
  new Map(
    words(groups).flatMap((group) => {
      const members = group.split('/').filter(Boolean);
      return members.map((member): [string, string] => [fold(member), members[0]]);
    }),
  );

export const peopleOf = oncePerLanguage(({ people }) => ({
  plain: new PhraseFinder([['plain', [...phrasesOfList(people.plain), ...people.plainInContext]]]),
  roles: firstOfGroup(people.roles),
  determiners: firstOfGroup(people.determiners),
  alike: firstOfGroup(people.alike),
  pronouns: firstOfGroup(people.pronouns),
  clitics: firstOfGroup(people.clitics),
  alsoVerbs: wordTest(people.alsoVerbs),
  beforeName: wordTest(people.beforeName),
  beforePlace: wordTest(people.beforePlace),
}));

const kindsOf = ({ states, conditions, predicates }: Cues, mayBeInjury: boolean): [CueKind, string[]][] => [
  [{ role: 'predicate', mayBeInjury }, predicates],
  [{ role: 'condition', mayBeInjury }, phrasesOfList(conditions)],
  [{ role: 'state', mayBeInjury }, phrasesOfList(states)],
];

export const circumstancesOf = oncePerLanguage(({ circumstances: { lasting, bodily, ...rest } }) => ({
  cues: new PhraseFinder([...kindsOf(lasting, false), ...kindsOf(bodily, true)]),
  aftermath: containing(rest.aftermath),
  related: wordTest(rest.related),
  lead: endingWith(rest.lead),
  degree: endingWith(rest.degree),
  tail: startingWith(rest.tail),
}));

export const clauseWordsOf = oncePerLanguage(({ clauses }) => ({
  links: {
    and: words(clauses.coordinators),
    because: words(clauses.subordinators),
    who: words(clauses.relatives),
    infinitive: words(clauses.beforeInfinitive),
  },
  past: clauses.past,
  withoutComma: wordTest(clauses.withoutComma),
  opening: wordTest(clauses.opening),
  beforeVerb: wordTest(clauses.beforeVerb),
  ownSubject: wordTest(clauses.ownSubject),
  supposing: wordTest(clauses.supposing),
  indefinites: wordTest(clauses.indefinites),
  someone: clauses.someone && wordTest(clauses.someone),
  possessives: wordTest(clauses.possessives),
  copulas: wordTest(clauses.copulas),
  reporting: wordTest(clauses.reporting),
  lifeVerbs: wordTest(clauses.lifeVerbs),
  storyVerbs: wordTest(clauses.storyVerbs),
  imperfect: clauses.imperfect,
  harm: wordTest(clauses.harm),
  crime: wordTest(clauses.crime),
  movement: wordTest(clauses.movement),
  negations: wordTest(clauses.negations),
  story: wordTest(clauses.story),
}));
