import type { CorpusRow } from '../../method/features/types.js';
import { decodeText } from '../files/decode.js';
import { parsing, Refusal } from '../files/refusal.js';
import { elementsNamed, ownText, parseXml, type XmlElement } from '../files/xml.js';
import { labelNamed } from '../tables/labels.js';

/** DeCour's speakers, without the number that tells two of a kind apart. */
const SPEAKERS = new Map([
  ['judge', 'GIUDICE'],
  ['pros', 'PUBBLICO MINISTERO'],
  ['law', 'AVVOCATO'],
  ['viclaw', 'AVVOCATO DI PARTE CIVILE'],
  ['pol', 'POLIZIA GIUDIZIARIA'],
  ['expwit', 'PERITO'],
]);

interface DecourHearing {
  header: Record<string, string>;
  turns: XmlElement[];
}

async function parseHearing(bytes: Uint8Array): Promise<DecourHearing> {
  const [hearing] = elementsNamed(
    await parsing('XML', () => parseXml(decodeText(bytes), { attributes: true })),
    'hearing',
  );
  const turns = elementsNamed(hearing?.children ?? [], 'turn');
  if (turns.length === 0) {
    throw new Refusal('unsupported-format', { code: 'other-xml' });
  }
  return { header: elementsNamed(hearing.children, 'header')[0]?.attributes ?? {}, turns };
}

const utterancesOf = (turn: XmlElement): XmlElement[] => elementsNamed(turn.children, 'utterance');
const spoken = (utterance: XmlElement): string => ownText(utterance).replace(/\s+/g, ' ').trim();
const turnText = (turn: XmlElement): string => utterancesOf(turn).map(spoken).join(' ');

/** Only the turns of the person heard are counted in `nrsub`. */
function isHeard({ attributes }: XmlElement, header: Record<string, string>): boolean {
  return 'nrsub' in attributes || (attributes.speaker === header.typesub && attributes.speaker !== 'pol');
}

/** The hearing as a plain transcript, a line for each turn. The clerk's notes and the labels are left out. */
export async function readDecourTranscript(bytes: Uint8Array): Promise<string> {
  const { header, turns } = await parseHearing(bytes);
  const speakerOf = (turn: XmlElement): string => {
    if (isHeard(turn, header)) return header.typesub === 'def' ? 'IMPUTATO' : 'TESTE';
    return SPEAKERS.get(turn.attributes.speaker?.replace(/\d$/, '')) ?? 'ALTRA PERSONA';
  };
  return turns.map((turn) => `${speakerOf(turn)}: ${turnText(turn)}`).join('\n');
}

/** The labelled utterances of a hearing, which is their group. */
export async function readDecourCorpus(bytes: Uint8Array): Promise<CorpusRow[]> {
  const { header, turns } = await parseHearing(bytes);
  const { idhear: hearing, idsub: speaker = '', typesub: role = '', ...person } = header;
  if (!hearing) throw new Refusal('damaged', { code: 'no-hearing-id' });
  const rows: CorpusRow[] = [];
  let count = 0;
  for (const [index, turn] of turns.entries()) {
    const previousTurn = index > 0 ? turnText(turns[index - 1]) : '';
    for (const element of utterancesOf(turn)) {
      const utterance = ++count;
      const { class: value = 'x' } = element.attributes;
      if (value === 'x') continue;
      const label = labelNamed(value);
      if (!label) throw new Refusal('damaged', { code: 'unknown-class', values: { utterance } });
      const place = { group: `h${hearing.padStart(2, '0')}`, previousTurn, turn: index + 1, utterance };
      const id = `decour-${hearing.padStart(2, '0')}-${String(utterance).padStart(4, '0')}`;
      rows.push({ id, text: spoken(element), label, ...place, metadata: { hearing, speaker, role, ...person } });
    }
  }
  if (rows.length === 0) throw new Refusal('no-text', { code: 'unlabelled-hearing' });
  return rows;
}
