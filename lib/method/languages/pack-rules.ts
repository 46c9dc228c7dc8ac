/** What the tagger chooses among: a universal tag, with the morphology that the fine tag needs (`VERB:Ger`). */
export interface WordClass {
  name: string;
  upos: string;
  tag: string;
  /** Other fine tags, by form or lemma. */
  tagByWord: Record<string, string>;
}

/** Masks a word with its neighbours. The patterns see folded words, each followed by a space, and `§` for a masked one. */
export interface MaskRule {
  /** The words at which the rule is tried; `#` stands for any with a digit. */
  triggers: string[];
  /** Must match up to the trigger. What it consumes is masked; a lookbehind is context only. */
  before?: string;
  /** Must match from the trigger on, and is masked. By default the trigger alone. */
  match?: string;
}

/** Everything about a language that is written rather than learned. Words are folded unless it says otherwise. */
export interface LanguageRules {
  abbreviations: string[];
  /** Prefixes that stay with their word across a hyphen. */
  prefixes: string[];
  /** Whether an apostrophe ends a word (`l'`), starts one (`'s`) or lies inside it. */
  apostrophe: 'ends' | 'starts' | 'inside';
  /** For each letter, the accented letters that a hurried typist writes it for. */
  accents: Record<string, string>;
  /** A pattern for the pronouns that can be joined to the end of a verb. */
  clitics?: string;
  /** Lemmas, with their accents. */
  stopWords: string[];
  masking: {
    rules: MaskRule[];
    /** Words after which a name is likely. */
    nameCues: string[];
    streets: string[];
    /** Words that end a name when capitalised, as in `Oak Street`. */
    nameEnds: string[];
    particles: string[];
    articles: string[];
    /** Words whose form depends on the name after them (`al`, `ad`), and their plain form. */
    plainBeforeName: Record<string, string>;
    /** A pattern for unknown words that are ordinary all the same. */
    ordinaryEnding: string;
  };
  gender: {
    /** Words or pairs of words that tell the speaker's sex, and what is read in their place. */
    words: Record<string, string>;
    /** The same, for words that were tagged as pronouns. */
    pronouns: Record<string, string>;
    /** Feminine endings, and the masculine ones to try. */
    endings: [string, string][];
  };
  assertion: {
    fillers: string[];
    /** A pattern for whole sentences that only manage the talk, without their fillers and punctuation. */
    formulas: string;
    /** Words that answer by themselves, and turn a statement into a tag question. */
    answers: string[];
  };
}
