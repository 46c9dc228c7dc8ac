// Model-written.
import type { SpeakerWords } from '../language.js';

export const speakers: SpeakerWords = {
  heard: 'r, respuesta, testigo, acusado, acusada, investigado, investigada, declarante, denunciante'.split(', '),
  others:
    'p, pregunta, presidente, perito, interprete, juez, jueza, magistrado, magistrada, fiscal, ministerio fiscal, abogado, abogada, letrado, letrada, defensa, instructor, agente'.split(
      ', ',
    ),
  articles: 'el|la',
  titles: '[Aa]rt|[Dd]ra?|[Ss]r(a|ta)?|Dña|[Pp]rof|[Ii]ng|[Pp]ag',
};
