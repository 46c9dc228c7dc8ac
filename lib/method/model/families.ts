import type { Passage } from '../features/passage.js';
import type { Contribution } from './score-types.js';

// The Spanish lemmas are a model's back-translation of the English words in section 5 of the VeriPol paper.
const MODUS_OPERANDI =
  'cuello cadena colgante montaña portal rellano tirón empujón detrás mochila bolso hombro espalda casco móvil ' +
  'iphone apple grand modelo serie compañía contrato';
const DETAIL =
  'incluso duda citado reconocer fijar cara barba pelo centímetro moreno delgado complexión corto claro edad ' +
  'matrícula gritar forcejear agarrar empezar adjuntar constar médico parte facultativo atender amigo vecino ' +
  'policía agente personar negro solo únicamente póliza seguro euro efectivo doscientos';
const OF_LENGTH = ['*inverse length', '*tokens', '*words', '*lemmas'];

const FAMILY_OF_LEMMA = new Map<string, Contribution['family']>([
  ...MODUS_OPERANDI.split(' ').map((lemma) => [lemma, 'modus-operandi'] as const),
  ...DETAIL.split(' ').map((lemma) => [lemma, 'detail'] as const),
]);
const MORPHOSYNTAX_TAGS = new Set(['VCLIger', 'VCLIinf', 'PPX', 'PPC', 'DM', 'VSinf', 'PAL', 'CSUBF', 'NEG']);

/** Names the family, in section 5 of the VeriPol paper, of each Spanish contribution that has one. */
export function withFamilies(contributions: Contribution[], { words }: Passage): Contribution[] {
  const wordAt = new Map(words.map((word) => [word.start, word]));
  const familyOf = ({ feature, spans }: Contribution): Contribution['family'] => {
    if (/^[#*]./.test(feature)) return OF_LENGTH.includes(feature) ? 'detail' : 'morphosyntax';
    const word = wordAt.get(spans[0]?.start);
    if (!word || word.end !== spans[0].end || feature.startsWith('@')) return undefined;
    return FAMILY_OF_LEMMA.get(word.lemma) ?? (MORPHOSYNTAX_TAGS.has(word.tag) ? 'morphosyntax' : undefined);
  };
  return contributions.map((contribution) => {
    const family = familyOf(contribution);
    return family ? { ...contribution, family } : contribution;
  });
}
