import { fold } from '../../method/text/fold.js';
import { Refusal } from '../files/refusal.js';

/** A heading or a label without its case, accents and punctuation: `Nº_Atestado` is `no atestado`. */
export function plainName(name: string): string {
  return fold(name.normalize('NFKC').replace(/(?<=\p{Ll})(?=\p{Lu}\p{Ll})/gu, ' '))
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A column to look for. Of its patterns, the first that any heading matches decides. */
export interface Column {
  description: string;
  patterns: { test(plainHeading: string): boolean }[];
  /** What to do when the column is missing or doubled. */
  advice: string;
}

function column(description: string, advice: string, ...patterns: string[]): Column {
  return { description, advice, patterns: patterns.map((pattern) => new RegExp(`^(${pattern})$`)) };
}

const NUMBER = '(n|no|nr|nro|num|numero|number|id|ref)';
const OF = '( (de|del|de la|di|della|dell|of|of the))?';
const CASE =
  '(case|caso|atestado|expediente|diligencias?|denuncia|pratica|fascicolo|procedimento|protocollo|report|claim|siniestro)';
const OUTCOME = 'outcome|resultado|esito|risultato|verdict|veredicto|verdetto';
const RENAME = 'Keep one such column.';

export const COLUMNS = {
  text: column(
    'text',
    'Give one column the heading "text", "texto" or "testo" (in a corpus, or name it with --text-column).',
    'text|texto|testo',
    `(texto|testo|text)${OF} (denuncia|declaracion|dichiarazione|report|statement)|(report|statement|review) text`,
    'statement|narrative|declaracion|relato|manifestacion|dichiarazione|racconto|testimony|testimonio|testimonianza',
    'hechos|fatti|description|descripcion|descrizione|content|contenido|contenuto|body|review',
    'denuncia|report',
  ),
  label: column(
    'label',
    'Give one column the heading "label", "etiqueta" or "etichetta", or name it with --label-column.',
    'label|etiqueta|etichetta',
    `class|clase|classe|veracity|veracidad|veridicita|${OUTCOME}`,
    '((is|es|e) )?(fals[aeo]|fake|deceptive|true|truthful|verdader[ao]|ver[ao])',
  ),
  id: column('id', RENAME, 'id|identifier|identificador|identificativo'),
  group: column('group', 'Name one with --group-column.', 'group|grupo|gruppo'),
  previousTurn: column('previous turn', RENAME, 'previous turn|turno anterior|turno precedente'),
  turn: column('turn', RENAME, 'turn'),
  utterance: column('utterance', RENAME, 'utterance'),
  caseNumber: column(
    'case number',
    'Give one column the heading "case number", "atestado" or "numero pratica".',
    `case ${NUMBER}`,
    `${NUMBER}${OF} ${CASE}|${CASE} ${NUMBER}`,
    'case|caso|atestado|expediente|diligencias?|pratica|fascicolo|procedimento|protocollo',
    'reference|referencia|riferimento|numero|number',
  ),
  station: column(
    'station',
    RENAME,
    '(police )?station|comisaria|commissariato|stazione',
    'dependencia|questura|office|oficina|ufficio',
  ),
  offence: column(
    'offence',
    RENAME,
    `((type|tipo|tipologia)${OF} )?(offen[cs]e|crime|delito|infraccion|reato)( type)?`,
    'tipo de hecho|tipo penal|tipologia',
  ),
  grounds: column('grounds', RENAME, 'grounds?|basis|reason|motivos?|fundamento|motivazione|fondamento|base'),
} satisfies Record<string, Column>;

/** The column that the user named, or else the usual one. */
export function namedOr(name: string | undefined, usual: Column): Column {
  if (name === undefined) return usual;
  const wanted = plainName(name);
  return {
    description: `"${name}"`,
    patterns: [{ test: (heading) => heading === wanted }],
    advice: 'Check its heading.',
  };
}

/** The positions of the headings that suit the column best. */
export function candidates(headings: string[], { patterns }: Column): number[] {
  // A long cell is somebody's text, not a heading.
  const names = headings.map((heading) => (heading.length > 100 ? '' : plainName(heading)));
  const pattern = patterns.find((each) => names.some((name) => each.test(name)));
  return names.flatMap((name, index) => (pattern?.test(name) ? [index] : []));
}

/** The column's position, or -1. */
export function findColumn(headings: string[], wanted: Column): number {
  const found = candidates(headings, wanted);
  if (found.length <= 1) return found[0] ?? -1;
  const positions = found.map((index) => index + 1).join(' and ');
  throw new Refusal(
    'ambiguous',
    `Columns ${positions} could each be the ${wanted.description} column. ${wanted.advice}`,
  );
}

export function missingColumn({ description, advice }: Column): Refusal {
  return new Refusal('ambiguous', `No ${description} column was found. ${advice}`);
}

export function requireColumn(headings: string[], wanted: Column): number {
  const index = findColumn(headings, wanted);
  if (index < 0) throw missingColumn(wanted);
  return index;
}
