import { catalogue } from '../../i18n/catalogue.js';
import type { Run } from '../../records/models.js';

type RunOutcome = NonNullable<Run['outcome']>;

export const runWords = catalogue({
  title: ['Training runs', 'Entrenamientos', 'Addestramenti'],
  earlier: ['Earlier runs', 'Entrenamientos anteriores', 'Addestramenti precedenti'],
  started: ['Started', 'Inicio', 'Inizio'],
  foldsDone: ['({done} of {total} folds)', '({done} de {total} particiones)', '({done} su {total} partizioni)'],
});

export const runSteps = catalogue<Run['step']>({
  waiting: ['Waiting for its turn', 'Esperando su turno', 'In attesa del turno'],
  snapshot: ['Gathering the texts', 'Reuniendo los textos', 'Raccolta dei testi'],
  plan: ['Planning the evaluation', 'Planificando la evaluación', 'Pianificazione della valutazione'],
  folds: ['Evaluating', 'Evaluando', 'Valutazione'],
  aggregate: ['Summing up the evaluation', 'Resumiendo la evaluación', 'Sintesi della valutazione'],
  fit: ['Fitting the final model', 'Ajustando el modelo final', 'Stima del modello finale'],
  gate: ['Running the checks', 'Pasando los controles', 'Esecuzione dei controlli'],
  publish: ['Publishing', 'Publicando', 'Pubblicazione'],
});

export const runOutcomes = catalogue<RunOutcome>({
  published: ['Published', 'Publicado', 'Pubblicato'],
  held: ['Held', 'Retenido', 'Sospeso'],
  refused: ['Refused', 'Rechazado', 'Respinto'],
  unchanged: ['Unchanged', 'Sin cambios', 'Invariato'],
  'too-few-labels': ['Too few labels', 'Pocas etiquetas', 'Poche etichette'],
  'already-running': ['Already running', 'Ya en curso', 'Già in corso'],
  cancelled: ['Cancelled', 'Cancelado', 'Annullato'],
  failed: ['Failed', 'Fallido', 'Fallito'],
});

export const runRemarks = catalogue<RunOutcome>({
  published: ['Its model went live.', 'Su modelo entró en uso.', 'Il suo modello è entrato in uso.'],
  held: [
    'Its model was left for a person to promote.',
    'Su modelo quedó a la espera de que alguien lo ponga en uso.',
    'La messa in uso del suo modello è lasciata a una persona.',
  ],
  refused: [
    'Its model failed the checks.',
    'Su modelo no superó los controles.',
    'Il suo modello non ha superato i controlli.',
  ],
  unchanged: [
    'There was nothing new to learn from.',
    'No había nada nuevo de lo que aprender.',
    'Non c’era nulla di nuovo da cui imparare.',
  ],
  'too-few-labels': [
    'A model needs 25 false texts, and 25 true or 100 with no outcome. Upload reports, or record more outcomes.',
    'Un modelo necesita 25 textos falsos, y 25 verdaderos o 100 sin resultado. Suba denuncias o registre más resultados.',
    'Un modello richiede 25 testi falsi, e 25 veri o 100 senza esito. Carica denunce o registra altri esiti.',
  ],
  'already-running': [
    'Another run had the collection.',
    'Otro entrenamiento ocupaba la colección.',
    'Un altro addestramento occupava la raccolta.',
  ],
  cancelled: [
    'A report was erased meanwhile. Retrain again.',
    'Entretanto se borró un documento. Vuelva a entrenar.',
    'Nel frattempo è stato cancellato un documento. Riaddestra.',
  ],
  failed: [
    'Try again, and tell the operator if it recurs.',
    'Reinténtelo y, si se repite, avise a quien opera el sistema.',
    'Riprova e, se si ripete, avvisa chi gestisce il sistema.',
  ],
});
