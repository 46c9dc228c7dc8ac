// Model-written.
import type { DateWords, HeadingWords, LabelWords, LanguageData } from '../language.js';

export const headings: HeadingWords = {
  text: 'texto',
  textOf: 'denuncia|declaracion',
  statement: 'declaracion|relato|manifestacion|testimonio',
  content: 'hechos|descripcion|contenido',
  document: 'denuncia',
  label: 'etiqueta',
  outcome: 'clase|veracidad|resultado|veredicto',
  labelQuestion: '(es )?(fals[ao]|verdader[ao])',
  id: 'identificador',
  group: 'grupo',
  previousTurn: 'turno anterior',
  number: 'n|no|nro|num|numero',
  of: 'de|del|de la',
  numberOf: 'caso|atestado|expediente|diligencias?|denuncia|siniestro',
  case: 'caso|atestado|expediente|diligencias?',
  reference: 'referencia|numero',
  station: 'comisaria',
  office: 'dependencia|oficina',
  type: 'tipo|tipologia',
  offence: 'delito|infraccion',
  offenceType: 'tipo de hecho|tipo penal|tipologia',
  reportDate: 'fecha( (de |de la )?denuncia)?',
  grounds: 'motivos?|fundamento|base',
};

export const labels: LabelWords = {
  deceptive: 'fals[ao]s?|mentiras?|enganos[ao]s?|simulad[ao]s?',
  truthful: 'real|verdad|verdader[ao]s?|ciert[ao]s?|veraz|veraces',
  uncertain: 'inciert[ao]s?|dudos[ao]s?|desconocid[ao]',
  yes: 'si|s',
  no: 'no|n',
  boolean: 'verdadero|falso',
  neutralHeading: 'etiqueta|clase|clasificacion|categoria|veracidad|verdad|verdader[ao]|veraz|resultado|veredicto',
  asksIfFalse: 'fals|fraud|mentir|simula|engan|sospe|\\bno\\b',
};

export const grounds: LanguageData['grounds'] = {
  confession: 'confes|admision',
  judgment: 'sentenc|condena',
  'expert-review': 'expert|perit|perici',
  evidence: 'evidenc|prueba',
};

export const dates: DateWords = {
  months: 'ene feb mar abr may jun jul ago sep|set oct nov dic'.split(' '),
  weekdays: 'lun|mart|mie|jue|vie|sab|dom',
  links: 'del?',
  ordinalEndings: 'o',
  isDayFirst: true,
};
