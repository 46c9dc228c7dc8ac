import type { WordClass } from '../../pack-rules.js';
import { byWord } from '../../pack-source/source.js';

const DEMONSTRATIVES = 'questo quello codesto ciò colui costui tale stesso';
const POSSESSIVES = 'mio tuo suo nostro vostro proprio';
const WH = 'perché quando come dove quanto comunque';

/** For each class, its usual tag in the set that DeCour was tagged with, and the forms or lemmas that have another. */
const TAGS: Record<string, [usual: string, others?: Record<string, string>]> = {
  ADJ: ['ADJ', { 'DET:poss': POSSESSIVES }],
  ADP: ['PRE', { WH: 'come' }],
  'ADP+': ['ARTPRE'],
  ADV: ['ADV', { NEG: 'non', WH }],
  CCONJ: ['CON'],
  DET: [
    'DET:indef',
    {
      ART: "il lo la i gli le l' uno un una un'",
      'DET:demo': DEMONSTRATIVES,
      'DET:poss': `${POSSESSIVES} loro`,
      'DET:wh': 'che quale quanto cui',
    },
  ],
  INTJ: ['NOCAT', { ADV: 'sì no' }],
  NOUN: ['NOUN'],
  NUM: ['NUM', { 'DET:num': 'due tre quattro cinque sei sette otto nove dieci venti trenta cento mille' }],
  PRON: [
    'PRO:indef',
    {
      CLI: "mi ti si ci vi ne lo la li le gli l' c' m' s' ce se ve glielo gliela glieli gliele gliene",
      'PRO:pers': 'io tu lui lei noi voi loro me te sé egli ella esso essa essi esse',
      'PRO:demo': DEMONSTRATIVES,
      'PRO:poss': POSSESSIVES,
      CHE: 'che',
      WH: `chi cosa cui quale ${WH}`,
    },
  ],
  PROPN: ['NPR'],
  PUNCT: ['PUN', { SENT: '. ... ? !' }],
  SCONJ: ['CON', { CHE: 'che', WH }],
};

const VERB_FORMS: Record<string, string> = { Fin: 'fin', Inf: 'infi', Ger: 'geru', Part: 'ppast' };

export function fineTags(className: string): Pick<WordClass, 'tag' | 'tagByWord'> {
  const [, upos, form, clitic] = className.match(/^(VERB|AUX):(\w+)(\+?)$/) ?? [];
  if (!form) return { tag: TAGS[className]?.[0] ?? 'NOCAT', tagByWord: byWord(TAGS[className]?.[1] ?? {}) };
  const ending = VERB_FORMS[form] + (clitic ? ':cli' : '');
  return upos === 'AUX'
    ? { tag: `AUX:${ending}`, tagByWord: byWord({ [`VER2:${ending}`]: 'potere dovere volere sapere fare' }) }
    : { tag: `VER:${ending}`, tagByWord: {} };
}
