import type { LanguageData } from '../language.js';

// The lemmas are a model's back-translation of the English words in section 5 of the VeriPol paper.
export const families: LanguageData['families'] = {
  modusOperandi:
    'cuello cadena colgante montaña portal rellano tirón empujón detrás mochila bolso hombro espalda casco móvil ' +
    'iphone apple grand modelo serie compañía contrato',
  detail:
    'incluso duda citado reconocer fijar cara barba pelo centímetro moreno delgado complexión corto claro edad ' +
    'matrícula gritar forcejear agarrar empezar adjuntar constar médico parte facultativo atender amigo vecino ' +
    'policía agente personar negro solo únicamente póliza seguro euro efectivo doscientos',
  morphosyntaxTags: 'VCLIger VCLIinf PPX PPC DM VSinf PAL CSUBF NEG',
};
