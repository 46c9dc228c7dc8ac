import regions from 'es-atlas/es/autonomous_regions.json' with { type: 'json' };
import municipalities from 'es-atlas/es/municipalities.json' with { type: 'json' };
import provinces from 'es-atlas/es/provinces.json' with { type: 'json' };
import { removeAccents } from '../../fold.js';
import { countries, readList } from '../../pack-source/shared-lists.js';
import { byWord, type LanguageSource } from '../../pack-source/source.js';
import { words } from '../../words.js';
import { dictionaryForms, hunspell } from './dictionary.js';
import { masking } from './masking.js';
import { fineTags } from './tags.js';

/** A place with two official names has both, with a slash between. */
function placeNames({ geometries }: { geometries: { properties: { name: string } }[] }): string[] {
  return geometries.flatMap(({ properties }) => properties.name.split('/'));
}

function inflected(term: string): string[] {
  const plain = removeAccents(term);
  if (term.endsWith('o')) return ['o', 'a', 'os', 'as'].map((ending) => term.slice(0, -1) + ending);
  if (/[aeiuy]$/.test(plain)) return [term, `${term}s`, `${term}es`];
  const stem = plain.replace(/z$/, 'c');
  return [term, `${stem}es`, ...(/(es|an|on|ol|or|uz)$/.test(plain) ? [`${plain}a`, `${plain}as`] : [])];
}

export const source: LanguageSource = {
  treebanks: {
    train: ['Spanish-AnCora/es_ancora-ud-dev', 'Spanish-COSER/es_coser-ud-test'],
    test: 'Spanish-AnCora/es_ancora-ud-test-half',
  },
  dictionary: dictionaryForms,
  fineTags,
  names: [
    ...hunspell.stems.map(({ word }) => word).filter((word) => /^\p{Lu}\p{Ll}/u.test(word)),
    ...placeNames(municipalities.objects.municipalities),
    ...readList('pack-source/people'),
    ...readList('pack-source/places'),
    'Irán',
  ],
  sureNames: [
    ...placeNames(provinces.objects.provinces),
    ...placeNames(regions.objects.autonomous_regions),
    ...countries('es').filter((country) => !['Reunión', 'Jersey', 'Irán'].includes(country)),
    ...words(
      'Mª Comunidad_Valenciana Islas_Baleares Islas_Canarias Coruña Bilbao Vigo Gijón Oviedo Pamplona Santander Logroño Vitoria Cartagena Jerez Elche Mérida Marbella Móstoles Alcalá Tarrasa Mallorca Lima Cali Habana Roma Berlín París',
    ),
    ...words(
      'María Carmen Pedro Juan José Jesús Antonio Francisco Manuel Carlos Luis Miguel Pablo Diego Lucía Marta Sergio Santiago Martín García Sánchez Rodríguez País_Vasco Gran_Vía Puerta_del_Sol Buenos_Aires Santo_Domingo Nueva_York San_Sebastián Dos_Hermanas',
    ),
  ],
  givenNames: words(
    'Alba Amparo Ángel Ángeles Aurora Belén Blanca Clara Concepción Consuelo Diana Dolores Encarnación Esperanza Estrella Gloria Inmaculada Ion Julio Mar Marcos Margarita Marina Mercedes Nieves Paco Paloma Paz Pepe Pilar Remedios Rocío Rosa Rosario Salvador Sol Soledad Victoria',
  ),
  identityTerms: readList('es/pack/identity').flatMap(inflected),
  kept: [
    ...readList('pack-source/kept'),
    ...words(
      'Dios Navidad Nochebuena Nochevieja Guardia Guardia_Civil Policía Nacional Local Municipal Comisaría Juzgado Hospital Centro Metro Banco Seguros Estado Gobierno Mossos Ertzaintza SAMUR',
    ),
    ...words(
      'lunes martes miércoles jueves viernes sábado domingo enero febrero marzo abril mayo junio agosto septiembre octubre noviembre diciembre',
    ),
  ],
  rules: {
    abbreviations: words(
      'd dna sr sra srta sres dr dra ud uds vd art arts num pag pags avda av pza ctra tel tlf tfno aprox etc dcha izq izda dpto apdo sta sto excmo ilmo prof lic ing ref doc cia pta',
    ),
    prefixes: words('e ex anti'),
    apostrophe: 'inside',
    accents: { a: 'á', e: 'é', i: 'í', o: 'ó', u: 'úü', n: 'ñ' },
    clitics: '(me|te|se|nos|os)(me|l[aoe]s?)?|l[aoe]s?',
    stopWords: words(
      'el uno yo tú él ella nosotros vosotros usted se me te le lo la los las un una unos unas mi tu su nuestro vuestro este ese aquel esto eso a al ante con de del desde en entre hacia hasta para por según sobre tras y e o u pero que qué quien cual cuyo como cuando donde si porque pues ser estar haber muy más ya también así tan todo otro',
    ),
    masking,
    gender: {
      words: byWord({
        él: 'ella',
        cónyuge: 'marido esposo esposa mi_mujer su_mujer',
        pareja: 'novio novia',
        nosotros: 'nosotras',
      }),
      pronouns: { la: 'lo', las: 'los', ésta: 'éste', esta: 'este', misma: 'mismo' },
      endings: [
        ['as', 'os'],
        ['a', 'o'],
        ['as', 'es'],
        ['a', ''],
      ],
    },
    assertion: {
      fillers: words(
        'eh em mm mmm ah oh ay pues bueno vale vaya hombre mire oiga perdon perdone disculpe gracias muchas hola adios senoria senor senora entonces y pero o sea',
      ),
      formulas:
        'buen[oa]s (dias|tardes|noches)|por favor|de acuerdo|de nada|a ver|vamos a ver|un momento|lo siento|diga(me)?|espere|(si )?(lo )?(juro|prometo)|no (le |la |lo )?(he )?(entiendo|entendido|oigo|oido)( bien)?( la pregunta)?|(me )?(puede|podria) repetir.*|repita.*',
      answers: words('si no nunca jamas nada nadie claro verdad cierto exacto'),
    },
  },
};
