import dictionary from 'dictionary-en';
import { Hunspell } from '../../pack-source/hunspell.js';
import { countries, readList } from '../../pack-source/shared-lists.js';
import { byWord, type DictionaryForm, type LanguageSource } from '../../pack-source/source.js';
import { words } from '../../words.js';
import { masking } from './masking.js';

const hunspell = new Hunspell(dictionary);

/** The dictionary has no parts of speech, but a word that takes -ing is a verb, and one that takes 's a noun. */
function* dictionaryForms(): Iterable<DictionaryForm> {
  for (const { word, flags } of hunspell.stems.filter((stem) => !/[\d']/.test(stem.word))) {
    if (/^\p{Lu}/u.test(word)) {
      yield { form: word.toLowerCase(), kind: 'U' };
      continue;
    }
    const isVerb = /[GD]/.test(flags);
    const kinds = [isVerb && 'I', flags.includes('M') && 'N', /[TYP]/.test(flags) && 'A'].filter(
      (kind) => kind !== false,
    );
    for (const kind of kinds.length > 0 ? kinds : ['X']) yield { form: word, kind };
    const kindsByFlag: Record<string, string> = {
      S: (isVerb ? 'F' : '') + (flags.includes('M') || !isVerb ? 'S' : ''),
      G: 'G',
      D: 'P',
      M: '',
    };
    for (const flag of flags) {
      for (const { word: form } of hunspell.suffixed(word, flag))
        for (const kind of kindsByFlag[flag] ?? 'X') yield { form, kind };
    }
  }
}

const lowerCaseStems = new Set(hunspell.stems.map(({ word }) => word));
const isOnlyAName = (word: string): boolean =>
  /^\p{Lu}\p{Ll}{2}[^']*$/u.test(word) && !lowerCaseStems.has(word.toLowerCase());

const PUNCTUATION = byWord({
  '.': '. ! ?',
  ',': ', ;',
  ':': ':',
  '-LRB-': '( [',
  '-RRB-': ') ]',
  "''": `" '`,
  HYPH: '-',
});

export const source: LanguageSource = {
  treebanks: { train: ['English-EWT/en_ewt-ud-train'], test: 'English-EWT/en_ewt-ud-dev', hasOwnTags: true },
  dictionary: dictionaryForms,
  // The classes carry the treebank's own Penn tags, as in VERB:VBD.
  fineTags: (className) => {
    if (className === 'PUNCT') return { tag: 'NFP', tagByWord: PUNCTUATION };
    return { tag: className.split(':')[1] ?? (className === 'X' ? 'FW' : className), tagByWord: {} };
  },
  names: [
    ...hunspell.stems.map(({ word }) => word).filter(isOnlyAName),
    ...readList('pack-source/people'),
    ...readList('pack-source/places'),
    ...words(
      'Polish Turkey Bill Bob Carol Dawn Faith Frank Grace Grant Hall Hill Jack Joy Lee Mark Mason Nick Pat Ray Rob Rose Sue Will Wood Young Phoenix Reading Bath Buffalo',
    ),
  ],
  sureNames: [
    ...countries('en').filter((country) => !['Turkey', 'Jersey', 'Réunion'].includes(country)),
    ...words(
      'John Peter Maria Mike Tom Jimmy Laura Anna Smith Johnson New_York New_York_City New_Jersey Salt_Lake_City USA UK D.C.',
    ),
  ],
  givenNames: words('Bill Bob Carol Frank Grace Harry Jack Lee Mark Mason Nick Pat Ray Rob Rose Sue'),
  identityTerms: readList('en/pack/identity').flatMap((term) => [term, `${term}s`]),
  kept: [
    ...readList('pack-source/kept'),
    ...words(
      'God Christmas Xmas Easter Thanksgiving Halloween Valentine Police Hotel Inn Hospital Dad Mom Mum King Queen',
    ),
    ...words('Monday Tuesday Wednesday Thursday Friday Saturday Sunday').flatMap((day) => [day, `${day}s`]),
    ...words(
      'January February March April May June July August September October November December Jan Feb Aug Sept Oct Nov Dec Mon Tue Tues Wed Thurs Fri Sat Sun',
    ),
  ],
  rules: {
    abbreviations: words(
      'mr mrs ms dr prof st ave blvd rd jr sr inc ltd corp co vs etc approx apt dept ext tel mt ft sgt lt capt jan feb aug sept oct nov dec',
    ),
    prefixes: words('e non pre anti mid re co pro multi ex semi post sub un'),
    apostrophe: 'starts',
    accents: {},
    stopWords: words(
      "a an the i you he she it we they me him her us them my your his its our their this that these those be have do will would can could shall should may might of in on at to for from by with as into about and or but if so than then when where which who what there here 's also very just all some any",
    ),
    masking,
    gender: {
      // "her" stands for "him" and "his" alike, so it is the form that all three can share.
      words: byWord({
        she: 'he',
        her: 'him his hers',
        herself: 'himself',
        spouse: 'husband wife hubby',
        partner: 'boyfriend girlfriend fiance fiancee',
      }),
      pronouns: {},
      endings: [],
    },
    assertion: {
      fillers: words(
        'uh um er erm ah oh hm hmm mm well okay ok so and but sorry pardon please thanks hello hi goodbye sir madam honor honour',
      ),
      formulas:
        "(thank you|excuse me|good (morning|afternoon|evening)|let me (see|think)|(just|wait|one) (a )?(moment|second|minute)|all right|go ahead|i swear|i ('m|am)|you know|i mean)( your)?|i (do|did) (n't|not) (understand|hear|catch)( you| that| (the|your) question)?|(can|could|would) you .*|repeat .*",
      answers: words('yes no yeah yep nope never nothing nobody right correct'),
    },
  },
};
