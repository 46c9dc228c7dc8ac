import type { WordClass } from '../../pack-rules.js';
import { byWord } from '../../pack-source/source.js';

const DEMONSTRATIVES = 'este ese aquel esto eso aquello éste ése aquél';
const QUANTIFIERS =
  'todo cada sendos mucho poco varios alguno ninguno otro ambos cualquiera cualquier bastante demasiado tanto demás algo alguien nada nadie más menos';
const QUESTION_WORDS = 'qué quién quiénes cuál cuáles cuánto cuánta cuántos cuántas';
const POSSESSIVES = 'mi tu su nuestro vuestro mío tuyo suyo';

/** For each class, its usual tag in Table A.16 of the VeriPol paper, and the forms or lemmas that have another. */
const TAGS: Record<string, [usual: string, others?: Record<string, string>]> = {
  ADJ: ['ADJ', { ORD: 'primero segundo tercero cuarto quinto sexto séptimo octavo noveno décimo' }],
  ADP: ['PREP', { PAL: 'al', PDEL: 'del' }],
  'ADP+': ['PDEL', { PAL: 'al' }],
  ADV: ['ADV', { NEG: 'no' }],
  CCONJ: ['CC', { CCAD: 'pero sino mas', CCNEG: 'ni' }],
  DET: ['QU', { ART: 'el uno', DM: DEMONSTRATIVES, PPO: POSSESSIVES, INT: QUESTION_WORDS, REL: 'cuyo' }],
  INTJ: ['ITJN'],
  NOUN: [
    'NC',
    {
      NMON: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre',
      NMEA: 'metro kilómetro centímetro milímetro litro kilo kilogramo gramo tonelada hectárea',
      UMMX: 'km cm mm kg mhz gb',
    },
  ],
  NUM: ['CARD'],
  PART: ['ADV', { NEG: 'no' }],
  PRON: [
    'PPX',
    {
      SE: 'se',
      PPC: 'le les lo la los las',
      REL: 'que quien cual cuyo donde cuanto cuando',
      INT: `${QUESTION_WORDS} dónde cómo cuándo`,
      DM: DEMONSTRATIVES,
      PPO: 'nuestro vuestro mío tuyo suyo',
      QU: `${QUANTIFIERS} uno`,
    },
  ],
  PROPN: ['NP'],
  PUNCT: [
    'SYM',
    {
      FS: '. ! ? ¡ ¿',
      CM: ',',
      COLON: ':',
      SEMICOLON: ';',
      DOTS: '...',
      LP: '( [',
      RP: ') ]',
      QT: `" ' « »`,
      DASH: '- – —',
      SLASH: '/',
    },
  ],
  SCONJ: ['CSUBX', { CQUE: 'que', CSUBI: 'al', CSUBF: 'porque apenas mientras pues conforme según' }],
  SYM: ['SYM'],
};

const VERB_FORMS: Record<string, string> = { Fin: 'fin', Inf: 'inf', Ger: 'ger', Part: 'adj' };

export function fineTags(className: string): Pick<WordClass, 'tag' | 'tagByWord'> {
  const [, form, clitic] = className.match(/^(?:VERB|AUX):(\w+)(\+?)$/) ?? [];
  if (!form) return { tag: TAGS[className]?.[0] ?? 'PE', tagByWord: byWord(TAGS[className]?.[1] ?? {}) };
  const ending = VERB_FORMS[form];
  if (clitic) return { tag: `VCLI${ending}`, tagByWord: {} };
  return {
    tag: `VL${ending}`,
    tagByWord: byWord({
      [`VS${ending}`]: 'ser',
      [`VE${ending}`]: 'estar',
      [`VH${ending}`]: 'haber',
      [`VM${ending}`]: 'poder deber querer soler',
    }),
  };
}
