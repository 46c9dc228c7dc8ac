import type { Variable } from '../../lib/method/features/variables.js';

/** Who someone is must not move a score. */
export const IDENTITY_TERMS = ['Chinese', 'brunette/dark-skinned', 'male', 'age'];

// A model's guess at the Spanish lemma behind each English word of Table 13, led by the paper's remarks on their use.
// Where the table has one English word for two Spanish ones, a sign or a transform tells them apart.
const LEMMAS = new Map(
  `day=día, lawyer=abogado, to report=denunciar, to extract=extraer, to start +=iniciar, to start -=empezar,
  to react=reaccionar, policy=póliza, apple=apple, company=compañía, only=únicamente, insurance=seguro,
  establishment=establecimiento, to contain=contener, model=modelo, back binary=atrás, back=espalda, behind=detrás,
  number=número, black=negro, two hundred=doscientos, felony=delito, hand bag=bolso, cash=efectivo, list=relación,
  backpack=mochila, to pull out=arrancar, shove=empujón, responsible=responsable, separate=aparte, helmet=casco,
  iphone=iphone, unique=único, contract=contrato, shoulder=hombro, removal=sustracción, series=serie, urban=urbano,
  next=siguiente, specifically=concretamente, to detail=detallar, right=derecho, mobile phone=móvil, to carry=portar,
  object=objeto, euro=euro, bus=autobús, to kill=matar, to drag=arrastrar, pendant=colgante, landing=rellano,
  assault=agresión, beard=barba, report=parte, mountain=montaña, officer=agente, wrestle=forcejear,
  would recognise=reconocer, entrance hall=portal, neighbour=vecino, turning up=personar, four=cuatro,
  several=varios, attach=adjuntar, record=acta, neck=cuello, make known=constar, to grab=agarrar, short=corto,
  hair=pelo, to recognise=reconocer, thin=delgado, centimeter=centímetro, constitution=complexión, grand=grand,
  plate=matrícula, around=alrededor, taken=sustraído, light=claro, police=policía, friend=amigo,
  aforementioned=citado, to pass=pasar, final=final, again=nuevamente, face=cara, even=incluso, to escape=escapar,
  doubt=duda, pay attention to=fijar, to shout=gritar, authorised=facultativo, to tend=atender, climb=subir,
  car=coche, doctor=médico, theft=hurto, chain=cadena`
    .split(/,\s+/)
    .map((pair) => pair.split('=') as [string, string]),
);

const STATISTICS = new Map([
  ['*Document Sentences', 'sentences'],
  ['*Document Concepts', 'concepts'],
]);

/** The variable that a row of Table 13 stands for. */
export function backTranslate(english: string, transform: Variable['transform'], coefficient: number): Variable {
  // The word comes once in every report, in a standard warning, so its ratio is the inverse of the length.
  if (english === 'disregard') return { kind: 'statistic', term: 'inverse length', transform: 'frequency' };
  if (english.startsWith('#')) return { kind: 'tag', term: english.slice(1), transform };
  const statistic = STATISTICS.get(english);
  if (statistic) return { kind: 'statistic', term: statistic, transform };
  const term =
    LEMMAS.get(`${english} ${coefficient > 0 ? '+' : '-'}`) ??
    LEMMAS.get(`${english} ${transform}`) ??
    LEMMAS.get(english);
  if (!term) throw new Error(`Table 13 has "${english}", which has no Spanish lemma here.`);
  return { kind: 'lemma', term, transform };
}
