import type { LanguageRules } from '../../pack-rules.js';
import { identifierRules, NAME_PARTICLES, streetRule } from '../../pack-source/shared-lists.js';
import { anyOf, byWord } from '../../pack-source/source.js';
import { words } from '../../words.js';

const PERSON = anyOf(
  '§ uomo uomini donn[ae] ragazz[oaie] person[ae] gente giovan[ei] individu[oi] soggett[oi] signor[eai] tip[oi] tizi[oa]? cittadin[oaie] bambin[oaie] aggressor[ei] ladr[oaie] rapinator[ei] amic[oai] vicin[oaie] maschio femmina famiglia',
);
const BUILD = anyOf(', e molto alt[oaie] bass[oaie] giovan[ei] magr[oaie] robust[oaie]');
const IS = anyOf('e era erano sono sembrava');
const LEATHER = anyOf(
  'bors[ae] borsett[ae] borsell[oi] portafogli[o]? giacc(?:a|he) giubbott[oi] cintur[ae] zain[oi] guant[oi] scarp[ae] stival[ei] custodia divano cinturino',
);
const SHADE = anyOf('ner[oaie] bianc(?:[oa]|h[ie]) scur[oaie] chiar[oaie] olivastr[oaie] pallid[oaie] §');
const NUMBER = String.raw`(?:\d{1,3}(?:[-/]\d\d)?|(?:vent|trent|quarant|cinquant|sessant|settant|ottant|novant|dici)[a-z']+|[a-z]+dici|${anyOf('due tre quattro cinque sei sette otto nove dieci')})`;
const YEARS = `(?:circa |quasi )?${NUMBER} (?:[oe-] ${NUMBER} )?`;
const UNITS = anyOf('€ euro eur lire dollari ore metri m km minuti anni');

const TITLES = words(
  'signor signore signora signorina sig. sig sig.ra dott. dott.ssa dottor dottoressa avv. prof. ing.',
);
const STREETS = words('via viale piazza piazzale corso largo vicolo contrada quartiere rione localita');

/** A preposition with each of the articles: `dal`, `dallo`, `dalla`. */
const contracted = (stem: string): string =>
  words("l llo lla ll' i gli lle")
    .map((article) => stem + article)
    .join(' ');

export const masking: LanguageRules['masking'] = {
  rules: [
    ...identifierRules({
      cues: anyOf(
        String.raw`targa targat[oa] passaporto patente identita fiscale c\.f\.? imei telefono tel\.? cellulare utenza conto iban carta`,
      ),
      links: anyOf(': e numero corrente telefonica'),
      units: UNITS,
    }),
    streetRule(STREETS, UNITS),
    { triggers: TITLES, match: String.raw`\S+ § ` },
    {
      triggers: words('nero nera neri nere bianco bianca bianchi bianche'),
      before: `(?<=${PERSON} (?:${BUILD} ){0,3}(?:(?:che )?${IS} )?|io sono )`,
    },
    { triggers: words('nero neri negro negra negri'), before: `(?<=(?:^| )${anyOf('un una dei due tre')} )` },
    { triggers: ['colore'], before: `(?<=${PERSON} (?:${BUILD} ){0,3}(?:${IS} )?)di `, match: `colore (?:${SHADE} )?` },
    {
      triggers: ['pelle'],
      before: `(?:di |dalla |con la )?(?<!${LEATHER} (?:(?!${PERSON} )\\S+ ){0,5})`,
      match: `pelle (?:molto )?${SHADE} `,
    },
    {
      triggers: words('carnagione razza etnia nazionalita religione cittadinanza'),
      before: '(?<!can[ei] (?:di )?)(?:di |dalla )?',
      match: String.raw`\S+ (?:: )?(?:molto )?(?:§|[a-z]{4,}) `,
    },
    {
      triggers: words('origine origini accento aspetto tratti fede'),
      before: "(?:di |con |dall' |dai )?",
      match: String.raw`\S+ (?:§|dell' est) `,
    },
    { triggers: ['est'], before: `(?<=${PERSON} )dell' `, match: 'est (?:§ )?' },
    { triggers: ['anni'], before: `(?:di )?${YEARS}`, match: "anni (?:di|d') eta " },
    { triggers: ['anni'], before: `(?<=(?:${PERSON}|figli[oa]|,) )(?:di|sui) ${YEARS}`, match: 'anni (?!di |fa )' },
    { triggers: ['anni'], before: `(?<=${anyOf('ho ha avevo aveva avra')} )${YEARS}`, match: 'anni (?!di |fa )' },
    { triggers: ['anni'], before: 'di ', match: `anni ${NUMBER} ` },
    { triggers: ['eta'], before: 'di mezza ' },
    { triggers: ['eta'], match: `eta : ${NUMBER} (?:anni )?` },
    {
      triggers: ['#'],
      before: "(?<=nat[oa] (?:ad? (?:§ )+)?(?:il|l'|nel) |nascita (?:: )?)",
      match: String.raw`\S+ (?:[a-z]+ \d{4} )?`,
    },
    { triggers: ['sesso'], before: '(?:di )?', match: 'sesso (?:: )?(?:maschile|femminile) ' },
    { triggers: words('uomo donna'), before: '(?<=§ (?:, |e )|sono )(?:una? )?' },
    {
      triggers: words('interprete traduttore traduttrice'),
      before: "(?:assistit[oa] )?(?:da|dall'|dal|con|tramite|mediante) (?:un'? |una |l' )?",
    },
  ],
  nameCues: [...TITLES, ...words('chiama chiamava chiamo cognome soprannominato')],
  streets: STREETS,
  nameEnds: [],
  particles: NAME_PARTICLES,
  articles: words("il lo la l' i gli le un uno una un'"),
  plainBeforeName: byWord({
    a: `ad ${contracted('a')}`,
    di: `d' ${contracted('de')}`,
    da: contracted('da'),
    in: contracted('ne'),
    su: contracted('su'),
    con: 'col coi',
    e: 'ed',
    o: 'od',
  }),
  // Without a full dictionary many ordinary words are unknown, so more endings must count as ordinary.
  ordinaryEnding:
    "(mente|ment[oi]|ion[ei]|[aei]re|[aei]r(si|mi|ci|l[oaie])|[aiu]t[oaie]|[aei]v(o|a|ano|amo)|iamo|[ae]ndo|[ae]nt[ei]|[ae]nz[ae]|[ai]bil[ei]|al[ei]|ic([oai]|he)|iv[ie]|os[oaie]|is[mt][oaie]|issim[oaie]|ezz[ae]|ur[ae]|tor[ei]|[ao]ri[oae]|ono|nno|ebbe|[àòì]|')$",
};
