import { countries, readList } from '../../pack-source/shared-lists.js';
import { byWord, type LanguageSource } from '../../pack-source/source.js';
import { words } from '../../words.js';
import { dictionaryForms } from './dictionary.js';
import { masking } from './masking.js';
import { fineTags } from './tags.js';

function inflected(term: string): string[] {
  const endings = { o: 'o a i e hi he', a: 'a i e he', e: 'e i' }[term.slice(-1)];
  // A stem with "h" before the ending is no word unless it ends in c or g, and so does no harm.
  return endings ? words(endings).map((ending) => term.slice(0, -1) + ending) : [term];
}

export const source: LanguageSource = {
  treebanks: {
    train: [
      ...['train', 'dev', 'test'].map((part) => `Italian-MarkIT/it_markit-ud-${part}`),
      ...['train', 'test'].map((part) => `Italian-ParlaMint/it_parlamint-ud-${part}`),
      ...['train', 'dev', 'test'].map((part) => `Italian-TWITTIRO/it_twittiro-ud-${part}`),
      'Italian-Valico/it_thvalico-ud-test',
      'Italian-PUD/it_pud-ud-test',
    ],
    test: 'Italian-ISDT/it_isdt-ud-dev',
  },
  dictionary: dictionaryForms,
  fineTags,
  names: [
    ...readList('pack-source/people'),
    ...readList('pack-source/places'),
    ...words('Marche Fermo Massa Mosca Monaco'),
  ],
  sureNames: [
    ...countries('it').filter((country) => !['Riunione', 'Mali'].includes(country)),
    ...words(
      'Marco Maria Mario Anna Giovanni Giuseppe Francesco Paolo Luca Roma Milano Napoli Torino Bologna Firenze Lecce Veneto',
    ),
  ],

  givenNames: words(
    'Angelo Aurora Bianca Bruno Chiara Franco Gloria Margherita Marina Massimo Rosa Serena Viola Vittoria',
  ),
  identityTerms: readList('it/pack/identity').flatMap(inflected),
  kept: [
    ...readList('pack-source/kept'),
    ...words(
      'Dio Natale Pasqua Capodanno Ferragosto Carabinieri Polizia Questura Procura Tribunale Giudice Presidente Avvocato Maresciallo Pubblico Ministero Stato Governo Comune Poste Banca Ospedale',
    ),
    ...words(
      'lunedì martedì mercoledì giovedì venerdì sabato domenica gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre',
    ),
  ],
  rules: {
    abbreviations: words(
      'sig sigg dott dr avv prof ing geom rag on sen art artt n nr num pag pagg tel ecc cod proc pen civ lett cfr ca mons',
    ),
    prefixes: words('e ex anti vice'),
    apostrophe: 'ends',
    accents: { a: 'à', e: 'èé', i: 'ì', o: 'ò', u: 'ù' },
    clitics: '[mtscv]i|gli|([mtscv]e|glie)?(l[oaie]|ne)',
    stopWords: words(
      "il lo la i gli le l' uno un una io tu lui lei noi voi loro mi ti si ci vi ne me te mio tuo suo nostro vostro questo quello a ad di da in con su per tra fra e ed o ma che chi cui quale come quando dove se perché essere avere anche più molto già così tutto altro",
    ),
    masking,
    gender: {
      words: byWord({
        coniuge: 'marito moglie',
        partner: 'fidanzato fidanzata',
        solo: 'da_sola',
        mio: 'mia',
        suo: 'sua',
      }),
      pronouns: { la: 'lo', stessa: 'stesso' },
      endings: [
        ['a', 'o'],
        ['e', 'i'],
        ['he', 'i'],
      ],
    },
    assertion: {
      fillers: words(
        "eh ehm mm mmm ah oh beh be' mah ma e allora dunque cioe ecco insomma quindi diciamo guardi senta scusi scusa scusate grazie prego buongiorno buonasera arrivederci ok okay vabbe signor signore signora giudice presidente avvocato",
      ),
      formulas:
        "va bene|d' accordo|per favore|mi|mi dispiace|(mi )?dica|aspetti( un attimo)?|un (attimo|momento)|vediamo|(si )?(lo )?giuro|non (la |l' )?(ho )?(capito|capisco|sento)( bene)?( la domanda)?|(mi )?(puo|potrebbe) ripetere.*|ripeta.*|consapevole della responsabilita.*",
      answers: words('si no mai niente nulla nessuno certo vero esatto giusto'),
    },
  },
};
