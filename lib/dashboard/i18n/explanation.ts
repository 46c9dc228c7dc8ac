import type { Statistic } from '../../method/features/variables.js';
import type { Contribution } from '../../method/model/score-types.js';
import { catalogue } from './catalogue.js';

export const explanationWords = catalogue({
  title: ['What moved the score', 'Qué movió la puntuación', 'Che cosa ha inciso sul punteggio'],
  remark: [
    'These are patterns in past labelled texts. No word shows that a statement is false.',
    'Son patrones de textos etiquetados en el pasado. Ninguna palabra demuestra que una declaración sea falsa.',
    'Sono regolarità di testi etichettati in passato. Nessuna parola dimostra che una dichiarazione sia falsa.',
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

/** By the symbol that a feature's name starts with. */
export const featureKinds = catalogue({
  '#': ['word class', 'clase de palabra', 'parte del discorso'],
  '@': ['word category', 'categoría léxica', 'categoria lessicale'],
});

export const wholeTextFeatures = catalogue<`*${Statistic}` | 'the question asked'>({
  '*tokens': ['Length with punctuation', 'Longitud con signos', 'Lunghezza con punteggiatura'],
  '*words': ['Number of words', 'Número de palabras', 'Numero di parole'],
  '*long words': ['Long words', 'Palabras largas', 'Parole lunghe'],
  '*lemmas': ['Number of content words', 'Número de palabras con contenido', 'Numero di parole piene'],
  '*concepts': ['Variety of words', 'Variedad de palabras', 'Varietà di parole'],
  '*sentences': ['Number of sentences', 'Número de frases', 'Numero di frasi'],
  '*inverse length': ['Brevity', 'Brevedad', 'Brevità'],
  'the question asked': ['The question asked', 'La pregunta formulada', 'La domanda posta'],
});
