// How a language speaks of people. These lists lie outside its pack, so a fix to them reaches every stored model.

/**
 * Words in lower case and without accents, with spaces between them. Each is a regular expression, in which `*` is any
 * ending and `_` a space. `§` is any listed nationality or the like, `¶` any word for a person, and `@` any name. Where
 * an entry has several words, each may have the signs of a `Phrase`.
 */
export type WordList = string;

/**
 * Word lists in a row, with `|` between the words of each. `{…}` may be missing, `{…}+` may also be repeated, and `~`
 * is up to four words, none of them for a person. `=` marks what must stand beside the phrase, and `!` what must not. The phrase is looked for
 * only where the word in `<…>` occurs.
 */
export type Phrase = string;

/** What shows that words are about who a person is. */
export interface Cues {
  /** Adjectives, and nouns that name a person by one: deaf, a refugee. */
  states: WordList;
  /** What a person has or uses: diabetes, a wheelchair, a residence permit. */
  conditions: WordList;
  /** What is said of a person in a clause of its own: cannot read, sleeps rough. */
  predicates: Phrase[];
}

export interface Circumstances {
  /** What no crime brings about. */
  lasting: Cues;
  /** What could also be an injury from the event. */
  bodily: Cues;
  /** Says that what follows came from the event. */
  aftermath: Phrase[];
  /** Of care, papers and getting by. They keep a personal clause going, but never start one. */
  related: WordList;
  /** The words that bring a cue into a clause about something else, and those that qualify it. */
  lead: Phrase;
  tail: Phrase;
  /** What may stand before one of the `states`: very, partly, six months. */
  degree: Phrase;
}

/** What it takes to cut a sentence into clauses, and to tell which of them belong to the story. */
export interface ClauseWords {
  /** These three are plain phrases, not patterns. */
  coordinators: string;
  subordinators: string;
  relatives: string;
  /** Prepositions that start a clause when an infinitive follows. Plain phrases too. */
  beforeInfinitive: string;
  /** The conjunctions that need no comma before them. */
  withoutComma: WordList;
  /** The word with which a clerk starts each sentence. */
  opening: WordList;
  /** Negations, weak pronouns and adverbs that go with the verb after them. */
  beforeVerb: WordList;
  /** Verbs and pronouns with which a clause does not share the subject of the one before. */
  ownSubject: WordList;
  /** Show that a clause supposes or generalises, and so is about nobody in particular. */
  supposing: WordList;
  /** The same, at the start of a subject. */
  indefinites: WordList;
  /** For a language that never leaves its subject out: a sentence with none of these and no name is about nobody. */
  someone?: WordList;
  possessives: WordList;
  copulas: WordList;
  reporting: WordList;
  /** Matches the spelling, accents included, of a verb in a past tense; or its Penn tag. */
  past: RegExp;
  /** The lemmas of verbs that tell of a life and not of an event, even in the past. */
  lifeVerbs: WordList;
  /** The lemmas of verbs that in the past always tell of the event. */
  storyVerbs: WordList;
  /** Matches as `past` does, for the tense that sets a scene. */
  imperfect: RegExp;
  harm: WordList;
  /** Offenders and what they do. */
  crime: WordList;
  /** Goods, looks and evidence. */
  story: WordList;
  /** Verbs that tell of the event even in the present, unless they are negated or infinitives: "she cannot run". */
  movement: WordList;
  negations: WordList;
}

/** Words that differ only by a person's sex or age. They are plain words, not patterns, unless their type says so. */
export interface People {
  /** Words that say no more of someone than that. They are masked like a name. */
  plain: WordList;
  /** The same, for words that have other meanings too. */
  plainInContext: Phrase[];
  /** Nouns for a relative or a role. Each group, joined by `/`, is read as its first word. */
  roles: string;
  /** The same, for the words that stand before such a noun. */
  determiners: string;
  /** The same, wherever they stand. */
  alike: string;
  /** The same, for what the tagger takes for a pronoun. */
  pronouns: string;
  /** The same, for weak pronouns before a verb or joined to its end. */
  clitics: string;
  /** Nouns that in a report are more often verbs when such a pronoun stands before them. */
  alsoVerbs: WordList;
  /** The prepositions after which a word that may be a place is one. */
  beforePlace: WordList;
  /** The same, for a given name. */
  beforeName: WordList;
}
