import type { LanguageRules } from '../../pack-rules.js';
import { identifierRules, NAME_PARTICLES, streetRule } from '../../pack-source/shared-lists.js';
import { anyOf } from '../../pack-source/source.js';
import { words } from '../../words.js';

const PERSON = `(?:§|${anyOf('varon hombre mujer chic[oa] chavala? individu[oa] persona gente joven sujeto senora? muchach[oa] tipo autora? nin[oa] ciudadan[oa] agresora? ladrona? asaltante atracadora? menor amig[oa] vecin[oa] testigo victima conductora? sospechos[oa] pareja familia')}(?:e?s)?)`;
const BUILD = anyOf(
  ', y muy alt[oa]s? baj[oa]s? joven jovenes mayor delgad[oa]s? gord[oa]s? corpulent[oa]s? fuertes? adult[oa]s?',
);
const IS = anyOf('es era son eran parecia parecian');
const LEATHER = `${anyOf('bolso bolsa cartera billetera billetero monedero cazadora chaqueta abrigo chaleco cinturon correa funda mochila maletin bandolera rinonera guante zapato bota sofa asiento')}(?:e?s)?`;
const SHADE = anyOf(
  'negr[oa]s? blanc[oa]s? moren[oa]s? oscur[oa]s? clar[oa]s? palid[oa]s? amarill[oa]s? aceitunad[oa]s? tostad[oa]s? triguen[oa]s? cobriz[oa]s?',
);
const NUMBER = String.raw`(?:\d{1,3}(?:[-/]\d\d)?|(?:dieci|veinti)[a-z]+|${anyOf('dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa')}(?: y [a-z]+)?)`;
const YEARS = `(?:${anyOf('unos aproximadamente entre casi')} )*${NUMBER} (?:[ayo-] ${NUMBER} )?`;
const UNITS = anyOf('€ euros? eur dolares pesos pesetas horas? h metros? m km minutos anos');

const TITLES = words('don dona d. dna. dna dª d.ª sr. sra. srta. sr sra senor senora senorita dr. dra.');
const STREETS = words(
  'calle c/ avenida avda. avda av. plaza pza. paseo carretera ctra. camino ronda glorieta travesia rambla bulevar barrio barriada urbanizacion poligono distrito',
);
const colours = (stems: string): string[] =>
  words(stems).flatMap((stem) => ['o', 'a', 'os', 'as'].map((ending) => stem + ending));

export const masking: LanguageRules['masking'] = {
  rules: [
    ...identifierRules({
      cues: anyOf(
        String.raw`dni d\.n\.i\.? nie n\.i\.e\.? nif pasaporte matricula placa imei telefono tel\.? tlf\.? tfno\.? movil cuenta iban tarjeta`,
      ),
      links: anyOf(': con es de numero nº espanol §'),
      units: UNITS,
    }),
    streetRule(STREETS, UNITS),
    { triggers: TITLES, match: String.raw`\S+ § ` },
    {
      triggers: colours('negr blanc'),
      before: `(?<=${PERSON} (?:${BUILD} ){0,3}(?:(?:que )?${IS} )?|(?:soy|somos|eres|ser) )`,
    },
    { triggers: colours('negr'), before: `(?<=(?:^| )${anyOf('un una unos unas dos tres varios')} )` },
    { triggers: colours('moren'), before: '(?<!(?:pelo|cabello|azucar|pan) )' },
    { triggers: ['color'], before: `(?<=${PERSON} (?:${BUILD} ){0,3}(?:${IS} )?)de `, match: `color (?:${SHADE} )?` },
    {
      triggers: ['piel'],
      before: `(?:(?:de|con) )?(?:la |color de )?(?<!${LEATHER} (?:(?!${PERSON} )\\S+ ){0,5})`,
      match: `piel (?:muy |de color )?(?:${SHADE}|§) `,
    },
    {
      triggers: words('tez raza etnia nacionalidad religion'),
      before: '(?<!perr[oa]s? (?:de )?)(?:de |con )?',
      match: String.raw`\S+ (?:: )?(?:muy )?(?:§|[a-z]{4,}) `,
    },
    {
      triggers: words('origen acento aspecto rasgos apariencia ascendencia procedencia confesion orientacion'),
      before: '(?:de |con )?',
      match: String.raw`\S+ (?:sexual )?(?:(?:de |del )?§|del este|de europa del este) `,
    },
    { triggers: ['este'], before: `(?<=${PERSON} )del ` },
    { triggers: ['este'], before: '(?:de )?(?:(?:los )?paises|§) del ' },
    { triggers: ['testigo', 'testigos'], match: String.raw`\S+ de (?:jehova|§) ` },
    { triggers: ['anos'], before: `(?:de |con )?${YEARS}`, match: 'anos de edad ' },
    { triggers: ['anos'], before: `(?<=(?:${PERSON}|hij[oa]|,) )(?:de|con) ${YEARS}`, match: 'anos (?!de )' },
    {
      triggers: ['anos'],
      before: `(?<=${anyOf('tengo tiene tenia tendria aparenta aparentaba')} )${YEARS}`,
      match: 'anos (?!de )',
    },
    { triggers: ['edad'], before: '(?:mayor|menor|mayores|menores) de |de (?:mediana|avanzada) ' },
    { triggers: ['edad'], before: '(?:de )?', match: `edad (?:avanzada |: ${NUMBER} (?:anos )?)` },
    {
      triggers: ['#'],
      before: '(?<=nacid[oa] (?:en § )?(?:el |en )(?:dia )?|nacimiento (?:: )?)',
      match: String.raw`\S+ (?:de [a-z]+ de \d{4} )?`,
    },
    { triggers: ['sexo'], before: '(?:de )?', match: 'sexo (?:: )?(?:masculino|femenino|varon|hombre|mujer) ' },
    { triggers: words('varon hombre mujer'), before: '(?<=(?:denunciante|§) (?:, |es )|soy )(?:una? )?' },
    {
      triggers: words('interprete traductor traductora'),
      before:
        '(?:(?:asistid|acompanad)[oa] )?(?:(?:a traves|por medio|con ayuda|en presencia) )?(?:de|del|por|con|mediante) (?:una? |el |la )?',
      match: String.raw`\S+ (?:de § )?`,
    },
  ],
  nameCues: [
    ...TITLES,
    ...words(
      'llamado llamada llama llamaba llamo apellido apellidado apellidada apodado alias localidad municipio provincia',
    ),
  ],
  streets: STREETS,
  nameEnds: [],
  particles: NAME_PARTICLES,
  articles: words('el la los las un una unos unas'),
  plainBeforeName: { al: 'a', del: 'de', e: 'y', u: 'o' },
  ordinaryEnding: '(mente|ci[oó]n|ciones|[aá]ndo(se|le|me|lo|la)|i[eé]ndo(se|le|me|lo|la)?|[aei]r(se|le|me|lo|la))$',
};
