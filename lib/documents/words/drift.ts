import { catalogue } from '../../i18n/catalogue.js';
import type { Drift } from '../../records/models.js';

export const driftWords = catalogue({
  title: ['Drift', 'Deriva', 'Deriva'],
  notChecked: [
    'Not checked yet. Each run compares recent statements with those that the live model learned from.',
    'Aún sin comprobar. Cada entrenamiento compara las declaraciones recientes con aquellas de las que aprendió el modelo en uso.',
    'Non ancora verificata. Ogni addestramento confronta le dichiarazioni recenti con quelle da cui ha imparato il modello in uso.',
  ],
  checked: [
    'Checked: {time}, for model {version}. Recent statements: {count}.',
    'Comprobación: {time}, del modelo {version}. Declaraciones recientes: {count}.',
    'Verifica: {time}, sul modello {version}. Dichiarazioni recenti: {count}.',
  ],
  tooFew: [
    'There was too little to compare.',
    'No había datos suficientes para comparar.',
    'I dati non bastavano per un confronto.',
  ],
  steady: [
    'Recent statements are like those of the training data.',
    'Las declaraciones recientes se parecen a las del entrenamiento.',
    'Le dichiarazioni recenti somigliano a quelle dell’addestramento.',
  ],
  warning: [
    'Recent statements differ from the training data. Trust the scores less, and retrain on recent outcomes.',
    'Las declaraciones recientes difieren de las del entrenamiento. Confíe menos en las puntuaciones y reentrene con resultados recientes.',
    'Le dichiarazioni recenti differiscono da quelle dell’addestramento. Fidati meno dei punteggi e riaddestra su esiti recenti.',
  ],
  measure: ['Measure', 'Medida', 'Misura'],
  training: ['Training', 'Al entrenar', 'In origine'],
  recent: ['Recent', 'Ahora', 'Ora'],
  drifted: ['Drifted', 'Con deriva', 'In deriva'],
});

export const driftMeasures = catalogue<Drift['measures'][number]['measure']>({
  scores: ['Unexpected scores', 'Puntuaciones inesperadas', 'Punteggi inattesi'],
  abstentions: ['Not scored', 'Sin puntuar', 'Non valutate'],
  'unknown-words': ['Unknown words', 'Palabras desconocidas', 'Parole sconosciute'],
});
