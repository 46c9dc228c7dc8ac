// The day's list and the pilot.

import { catalogue } from '../../i18n/catalogue.js';
import type { Answer } from '../../method/review/does-it-help.js';

export const chosenBy = catalogue({
  rank: ['Chosen by rank', 'Por puntuación', 'Scelto per punteggio'],
  lot: ['Drawn by lot', 'Por sorteo', 'Estratto a sorte'],
  both: ['By rank and by lot', 'Por puntuación y por sorteo', 'Per punteggio e a sorte'],
});

export const answers = catalogue<Answer>({
  helps: [
    'Yes. Ranked cases turn out false more often than drawn ones.',
    'Sí. Los casos elegidos por puntuación resultan falsos más a menudo que los sorteados.',
    'Sì. I casi scelti per punteggio risultano falsi più spesso di quelli estratti.',
  ],
  worse: [
    'No. Ranked cases turn out false less often than drawn ones.',
    'No. Los casos elegidos por puntuación resultan falsos menos a menudo que los sorteados.',
    'No. I casi scelti per punteggio risultano falsi meno spesso di quelli estratti.',
  ],
  little: [
    'Little, if at all. Any gain is below 10 in 100.',
    'Poco o nada. Si hay ventaja, es de menos de 10 de cada 100.',
    'Poco o nulla. Se c’è un vantaggio, è inferiore a 10 su 100.',
  ],
  'too-early': ['It is too early to tell.', 'Aún es pronto para saberlo.', 'È ancora presto per dirlo.'],
});

export const pilotWords = catalogue({
  progress: [
    'The list of {day}. Followed up: {done} of {listed}.',
    'Lista del {day}. Con seguimiento: {done} de {listed}.',
    'Lista del {day}. Approfonditi: {done} su {listed}.',
  ],
  freePlaces: [
    'Places left for reports that come today: {count}.',
    'Plazas libres para los documentos que lleguen hoy: {count}.',
    'Posti liberi per i documenti che arrivano oggi: {count}.',
  ],
  isScoring: [
    'Reports are still being scored. The list is filled as soon as they are.',
    'Aún se están puntuando documentos. La lista se completará en cuanto terminen.',
    'Alcuni documenti sono ancora in valutazione. La lista sarà completata subito dopo.',
  ],
  nothingLeft: [
    'Nothing is left to review today.',
    'Hoy no queda nada por revisar.',
    'Per oggi non resta nulla da esaminare.',
  ],
  isOn: [
    'A pilot is on. Some cases on the list are drawn by lot, so being on it is no ground for suspicion. A score is shown, and can be sorted or filtered by, only once its outcome is in.',
    'Hay una prueba piloto en curso. Parte de la lista se elige por sorteo, así que figurar en ella no es motivo de sospecha. Una puntuación solo se muestra, y sirve para ordenar o filtrar, cuando ya hay resultado.',
    'È in corso una sperimentazione. Parte della lista è estratta a sorte, quindi comparirvi non è motivo di sospetto. Un punteggio si vede, e serve a ordinare o filtrare, solo quando c’è l’esito.',
  ],
  listedOn: ['Listed on', 'En la lista desde', 'In lista dal'],
  how: ['How it was chosen', 'Cómo se eligió', 'Come è stato scelto'],
  chance: ['Its chance in the lot', 'Su probabilidad en el sorteo', 'La sua probabilità nel sorteggio'],
  hidden: ['Score hidden', 'Puntuación oculta', 'Punteggio nascosto'],
  title: ['Does it help?', '¿Sirve de ayuda?', 'È di aiuto?'],
  remark: [
    'False reports found in 100 follow-ups, among the cases that the pilot listed.',
    'Falsedades halladas por cada 100 casos investigados, entre los que eligió la prueba piloto.',
    'Falsità accertate ogni 100 casi approfonditi, tra quelli scelti dalla sperimentazione.',
  ],
  gain: [
    'Gain in 100 follow-ups: {gain} (95% interval: {low} to {high}).',
    'Ventaja por cada 100 casos: {gain} (intervalo del 95 %: de {low} a {high}).',
    'Vantaggio ogni 100 casi: {gain} (intervallo al 95%: da {low} a {high}).',
  ],
  needed: [
    'Further outcomes needed, if the shares stay as they are: about {count}.',
    'Resultados que aún faltan, si las proporciones se mantienen: unos {count}.',
    'Esiti ancora necessari, se le proporzioni restano tali: circa {count}.',
  ],
  open: [
    'Listed cases with no outcome, which are not counted: {count}. Close an inquiry that found nothing as inconclusive.',
    'Casos de la lista sin resultado, que no se cuentan: {count}. Si una investigación no aclara nada, ciérrela como no concluyente.',
    'Casi in lista senza esito, che non sono contati: {count}. Se un accertamento non chiarisce nulla, chiudilo con esito incerto.',
  ],
  notCounted: [
    'Follow-ups left out of these figures, because they came with a sheet or before the score: {count}.',
    'Casos investigados que estas cifras omiten, por venir de una hoja o ser anteriores a la puntuación: {count}.',
    'Casi approfonditi esclusi da queste cifre, perché giunti con un foglio o prima del punteggio: {count}.',
  ],
});
