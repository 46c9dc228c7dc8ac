import { readLines, readList } from '../../pack-source/shared-lists.js';
import type { DictionaryForm, LemmaCounts } from '../../pack-source/source.js';
import { words } from '../../words.js';

/** No Italian dictionary has a licence that fits, so known lemmas are inflected by rule. */
export function* dictionaryForms(lemmas: LemmaCounts): Iterable<DictionaryForm> {
  const known = (group: string): string[] =>
    [...(lemmas.get(group)?.keys() ?? [])].filter((lemma) => /^\p{Ll}{3,}$/u.test(lemma));
  const irregular = irregularVerbs();
  for (const verb of new Set([
    ...irregular.keys(),
    ...readList('it/pack/verbs'),
    ...known('VERB').filter((lemma) => /..[aei]re$/.test(lemma)),
  ])) {
    yield* conjugated(verb, irregular.get(verb));
  }
  for (const noun of new Set([...readList('it/pack/nouns'), ...known('NOUN')])) {
    yield { form: noun, kind: 'N', lemmas: { NOUN: noun } };
    for (const form of plurals(noun)) yield { form, kind: 'S', lemmas: { NOUN: noun } };
  }
  for (const adjective of new Set([...ADJECTIVES, ...known('ADJ')])) {
    const singulars = adjective.endsWith('o') ? [adjective, `${adjective.slice(0, -1)}a`] : [adjective];
    for (const form of [...singulars, ...singulars.flatMap(plurals)])
      yield { form, kind: 'A', lemmas: { ADJ: adjective } };
  }
  for (const form of OTHER_WORDS) yield { form, kind: 'X' };
}

const ADJECTIVES = words(
  'azzurro bianco biondo bruno calmo calvo castano chiaro corto destro giallo grasso grigio magro marino marrone nero nervoso robusto rosso scuro sinistro snello sporco stanco tranquillo ubriaco verde vitale vuoto',
);
const OTHER_WORDS = words(
  'glielo gliela glieli gliele gliene eccetera sicché dappertutto ah allora beh boh buonasera buongiorno cioè dunque ecco eh ehm insomma macché mah magari mica nossignore oddio okay pò sissignore vabbè undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove sessanta settanta ottanta novanta duecento trecento cinquecento duemila',
);

/** The stem with an ending, spelt so that its last sound stays the same: `cerc-h-i`, `mang(i)-erò`. */
function attach(stem: string, ending: string): string {
  if (/[cg]$/.test(stem) && /^[ei]/.test(ending)) return `${stem}h${ending}`;
  const dropsI = (stem.endsWith('i') && ending.startsWith('i')) || (/[cg]i$/.test(stem) && ending.startsWith('e'));
  return (dropsI ? stem.slice(0, -1) : stem) + ending;
}

function plurals(word: string): string[] {
  const stem = word.slice(0, -1);
  if (word.endsWith('a')) return /(ist|em|mm)a$/.test(word) ? [`${stem}i`, `${stem}e`] : [attach(stem, 'e')];
  if (word.endsWith('ico')) return [`${stem}i`, `${stem}hi`];
  if (word.endsWith('o')) return [attach(stem, 'i')];
  return word.endsWith('e') && !word.endsWith('ie') ? [`${stem}i`] : [];
}

interface Irregular {
  participle?: string;
  past?: string;
  future?: string;
  present: string[];
}

/** These stand in the list only for the sake of their compounds. */
const BOUND = words('durre parire cludere cidere fendere sistere');

function irregularVerbs(): Map<string, Irregular> {
  const verbs = new Map<string, Irregular>();
  for (const line of readLines('it/pack/irregular')) {
    const [[verb, ...forms], prefixes = []] = line.split('|').map(words);
    for (const prefix of BOUND.includes(verb) ? prefixes : ['', ...prefixes]) {
      const [participle, past, future, ...present] = forms.map((form) => (form === '-' ? '' : prefix + form));
      verbs.set(prefix + verb, { participle, past, future, present });
    }
  }
  return verbs;
}

const PRESENT: Record<string, string[]> = {
  a: words('o i a iamo ate ano ino'),
  e: words('o i e iamo ete ono a ano'),
  i: words('o i e iamo ite ono a ano isco isci isce iscono isca iscano'),
};
const REMOTE_PAST: Record<string, string[]> = {
  a: words('ai ò arono'),
  e: words('ei ette ettero'),
  i: words('ii ì irono'),
};
const AFTER_VOWEL = words('vo vi va vamo vate vano ssi sse ssimo ssero');
const FUTURE = words('ò ai à emo ete anno ei esti ebbe emmo este ebbero');
/** Most verbs in -ire take -isc-, but not these. */
const WITHOUT_ISC = /(sent|part|dorm|segu|serv|vest|fugg|vert|apr|opr|ffr|ment|boll)ire$/;
/** Short infinitives, and the long ones that their other forms come from. */
const LONG_FORMS: [RegExp, string][] = [
  [/^(ri|soddis|dis)?fare$/, '$1facere'],
  [/^(contrad|pre)?dire$/, '$1dicere'],
  [/^bere$/, 'bevere'],
  [/porre$/, 'ponere'],
  [/durre$/, 'ducere'],
  [/trarre$/, 'traere'],
];

function* conjugated(
  verb: string,
  { participle, past, future, present }: Irregular = { present: [] },
): Iterable<DictionaryForm> {
  const long = LONG_FORMS.reduce((infinitive, [short, ending]) => infinitive.replace(short, ending), verb);
  const [stem, vowel] = [long.slice(0, -3), long.slice(-3, -2)];
  const inflect = (ending: string): string =>
    vowel === 'a' ? attach(stem, ending) : stem.replace(/i$/, ending[0] === 'i' ? '' : 'i') + ending;
  const takesIsc = vowel === 'i' && !WITHOUT_ISC.test(verb);
  const regularPresent = PRESENT[vowel].filter(
    (ending) => /^i(amo|te)$/.test(ending) || ending.startsWith('isc') === takesIsc,
  );
  const finite = [
    ...(present.length > 0 ? present : regularPresent.map(inflect)),
    ...(past ? [past, ...['e', 'ero'].map((ending) => past.slice(0, -1) + ending)] : REMOTE_PAST[vowel].map(inflect)),
    ...AFTER_VOWEL.map((ending) => stem + vowel + ending),
    ...FUTURE.map((ending) => (future || inflect(vowel === 'i' ? 'ir' : 'er')) + ending),
  ];
  const lemmas = { VERB: verb };
  for (const form of finite) yield { form, kind: 'F', lemmas };
  for (const form of [verb, verb.replace(/r?re$/, 'r')]) yield { form, kind: 'I', lemmas };
  yield { form: stem + (vowel === 'a' ? 'ando' : 'endo'), kind: 'G', lemmas };
  const masculine = participle || `${stem}${vowel === 'e' ? 'u' : vowel}to`;
  for (const ending of 'oaie')
    yield { form: masculine.slice(0, -1) + ending, kind: 'P', lemmas: { ...lemmas, ADJ: masculine } };
}
