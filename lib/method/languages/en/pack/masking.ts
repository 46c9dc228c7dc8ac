import type { LanguageRules } from '../../pack-rules.js';
import { identifierRules, NAME_PARTICLES } from '../../pack-source/shared-lists.js';
import { anyOf } from '../../pack-source/source.js';
import { words } from '../../words.js';

const PERSON = anyOf(
  'man men woman women males? females? guys? boys? girls? lady ladies gentleman person people individuals? youths? teenagers? kids? child children suspects? attackers? robbers? thief thieves drivers? couple family friends? neighbou?rs? victims? complainant',
);
const SUBJECT = `(?:${PERSON}|i|he|she|who|§)`;
const IS = anyOf("am 'm is 's are was were looked");
const SHADES = words('black white brown dark light fair pale olive tan');
const NUMBER = String.raw`(?:\d{1,3}(?:-\d\d)?|[a-z]+teen|${anyOf('two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty seventy eighty ninety')}(?: (?:- )?${anyOf('one two three four five six seven eight nine')})?)`;
const UNITS = anyOf(
  'dollars? pounds? euros? usd points miles? feet ft minutes? hours? days? weeks? months? years? % percent',
);
const TITLES = words('mr. mr mrs. mrs ms. ms dr. dr prof. mister');
const STREETS = words('street st. st avenue ave. ave road rd. boulevard blvd. blvd lane drive square');

export const masking: LanguageRules['masking'] = {
  rules: [
    ...identifierRules({
      cues: anyOf(
        String.raw`passport licen[cs]e plate registration imei phone telephone tel\.? mobile account iban card ssn id`,
      ),
      links: anyOf(': is was number plate'),
      units: UNITS,
    }),
    { triggers: STREETS, before: String.raw`(?:\d{1,5}[a-z]? )?(?:[nsew]\.? )?(?:§ )+` },
    { triggers: [...TITLES, 'miss'], match: String.raw`\S+ § ` },
    { triggers: words('black white brown'), match: String.raw`\S+ (?=(?:(?:young|old|older|adult) )?${PERSON} )` },
    { triggers: words('black white'), before: `(?<=${SUBJECT} ${IS} )`, match: String.raw`\S+ (?!and blue)` },
    {
      triggers: SHADES,
      before: '(?:with )?(?:an? )?',
      match: String.raw`\S+ (?:- )?(?:skinned|skin|complexion|complexioned) `,
    },
    { triggers: ['color', 'colour'], before: `(?<=${PERSON} )of ` },
    {
      triggers: words('origin descent accent appearance nationality ethnicity heritage faith'),
      before: '(?:of |with )?(?:an? )?(?:§ )+',
    },
    {
      triggers: words(
        'al ak az ar ca co ct fl ga il ia ks ky md ma mi mn ms mo mt ne nv nh nj nm ny nc nd pa ri sc sd tn tx ut vt va wa wv wi wy dc',
      ),
      before: '§ (?:, )?',
    },
    { triggers: ['us'], before: 'the ' },
    { triggers: ['straight'], match: `straight (?=${PERSON} )` },
    {
      triggers: words('year years yr yrs'),
      before: `(?:about |around )?${NUMBER} (?:to ${NUMBER} )?(?:- )?`,
      match: String.raw`\S+ (?:(?:- )?old|of age) `,
    },
    { triggers: ['aged', 'age'], match: String.raw`\S+ (?:: |of )?${NUMBER} ` },
    { triggers: ['#'], before: `(?<=(?:i|he|she) ${IS} )`, match: String.raw`\d\d (?=[.,] |and )` },
    { triggers: ['#'], before: '(?<=born (?:on |in )|birth (?:: )?)' },
    { triggers: words('man woman male female'), before: "(?<=(?:i (?:am|'m)|sex :|gender :|§ ,) )(?:an? )?" },
    { triggers: words('male female'), match: String.raw`\S+ (?=§ |victim )` },
    {
      triggers: words('interpreter translator'),
      before: '(?:through|via|with|using) (?:the help of )?(?:an? |the )?(?:§ )?',
    },
  ],
  nameCues: [...TITLES, 'named'],
  streets: [],
  nameEnds: STREETS,
  particles: NAME_PARTICLES,
  articles: words('the a an'),
  plainBeforeName: {},
  ordinaryEnding: '(ly|ing|ed|tions?|ness|ful|ble|ous|ment)$',
};
