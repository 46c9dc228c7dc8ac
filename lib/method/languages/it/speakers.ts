// Model-written.
import type { SpeakerWords } from '../language.js';

export const speakers: SpeakerWords = {
  heard:
    'r, adr, a d r, risposta, teste, testimone, imputato, imputata, indagato, indagata, persona offesa, parte offesa, dichiarante, denunciante'.split(
      ', ',
    ),
  others:
    'd, domanda, giudice, presidente, pubblico ministero, pm, p m, avvocato, avv, difensore, difesa, parte civile, perito, interprete, cancelliere, agente'.split(
      ', ',
    ),
  articles: 'il|la|l',
  titles: '[Ss]ig(g|\\.ra)?|[Dd]ott(\\.ssa)?|[Aa]vv|[Pp]rof|[Ii]ng|[Aa]rt|n|nr|[Pp]ag',
};
