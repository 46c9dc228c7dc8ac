import { catalogue } from '../../i18n/catalogue.js';
import type { Contribution } from '../../method/model/score-types.js';

export const explanationWords = catalogue({
  title: ['What moved the score', 'Qué movió la puntuación', 'Che cosa ha inciso sul punteggio'],
  remark: [
    'These are patterns in past labelled texts. No word shows that a statement is false.',
    'Son patrones de textos etiquetados en el pasado. Ninguna palabra demuestra que una declaración sea falsa.',
    'Sono regolarità di testi etichettati in passato. Nessuna parola dimostra che una dichiarazione sia falsa.',
  ],
  bySentence: ['By sentence', 'Por frases', 'Per frasi'],
  byGroup: ['By kind of word', 'Por tipos de palabra', 'Per tipi di parola'],
  byWord: ['Word by word', 'Palabra por palabra', 'Parola per parola'],
  quoted: ['“{words}”', '«{words}»', '«{words}»'],
  here: ['{here} here', '{here} aquí', '{here} qui'],
  hereAndUsual: [
    '{here} here, {usual} in a usual text',
    '{here} aquí, {usual} en un texto habitual',
    '{here} qui, {usual} in un testo tipico',
  ],
  otherSentences: ['All other sentences', 'Todas las demás frases', 'Tutte le altre frasi'],
  otherGroups: ['All other kinds', 'Todos los demás tipos', 'Tutti gli altri tipi'],
  length: ['The length of the whole text', 'La longitud del texto entero', 'La lunghezza dell’intero testo'],
  lengthAndQuestion: [
    'The length, and the question asked',
    'La longitud y la pregunta formulada',
    'La lunghezza e la domanda posta',
  ],
  start: ['Where the model starts', 'Punto de partida del modelo', 'Punto di partenza del modello'],
  usualStart: [
    'Starting point: a usual text',
    'Punto de partida: un texto habitual',
    'Punto di partenza: un testo tipico',
  ],
  againstUsual: [
    'Each figure is the difference from a usual text of the training data.',
    'Cada cifra es la diferencia con un texto habitual de los datos de entrenamiento.',
    'Ogni valore è la differenza rispetto a un testo tipico dei dati di addestramento.',
  ],
  addsUp: [
    'Each list leads from {start} to {total}, where 0 is even odds and +0.69 doubles them.',
    'Cada lista lleva de {start} a {total}; 0 es tan probable falsa como verdadera, y +0,69 duplica esa razón.',
    'Ogni elenco porta da {start} a {total}; 0 è pari probabilità di falsa e vera, e +0,69 raddoppia il rapporto.',
  ],
  personal: [
    'Not read: about a person, not the event',
    'No leído: trata de una persona, no del hecho',
    'Non letto: riguarda una persona, non il fatto',
  ],
  scale: [
    'Weights are log-odds: +0.69 doubles the odds.',
    'Los pesos son log-odds: +0,69 duplica la razón entre falsa y verdadera.',
    'I pesi sono log-odds: +0,69 raddoppia il rapporto tra falsa e vera.',
  ],
  others: [
    'Everything not listed adds up to {weight}.',
    'Todo lo que no figura suma {weight}.',
    'Tutto ciò che non è elencato vale in totale {weight}.',
  ],
});

export const effects = catalogue({
  raised: ['Raised the score', 'Subió la puntuación', 'Ha alzato il punteggio'],
  lowered: ['Lowered the score', 'Bajó la puntuación', 'Ha abbassato il punteggio'],
});

export const families = catalogue<NonNullable<Contribution['family']>>({
  'modus-operandi': ['modus operandi', 'modus operandi', 'modus operandi'],
  morphosyntax: ['morphosyntax', 'morfosintaxis', 'morfosintassi'],
  detail: ['level of detail', 'nivel de detalle', 'livello di dettaglio'],
});
