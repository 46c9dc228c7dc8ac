import { catalogue } from '../../../i18n/catalogue.js';

export const evaluationWords = catalogue({
  title: ['Evaluation', 'Evaluación', 'Valutazione'],
  method: [
    'On {rows} texts ({rate} false) in {folds} folds, each scored by a model that had not seen it. Flagged means a medium or high priority; accuracy is cut at a probability of a half. Intervals are 95%.',
    'Con {rows} textos ({rate} falsos) en {folds} particiones, cada uno puntuado por un modelo que no lo había visto. Señalado significa prioridad media o alta; el acierto se calcula con el corte en un medio. Los intervalos son del 95 %.',
    'Su {rows} testi ({rate} falsi) in {folds} partizioni, ognuno valutato da un modello che non lo aveva visto. Segnalato significa priorità media o alta; l’accuratezza è calcolata con la soglia a metà. Gli intervalli sono al 95%.',
  ],
  likeChance: [
    'This result cannot be told from chance.',
    'Este resultado no se distingue del azar.',
    'Questo risultato non si distingue dal caso.',
  ],
  chance: [
    'Luck alone can reach an AUC of {auc} and an accuracy of {accuracy}.',
    'Por puro azar se puede llegar a un AUC de {auc} y a un acierto del {accuracy}.',
    'Per puro caso si può arrivare a un AUC di {auc} e a un’accuratezza pari a {accuracy}.',
  ],
  accuracy: ['Accuracy', 'Acierto', 'Accuratezza'],
  falseFlagged: ['False texts flagged', 'Falsos señalados', 'Falsi segnalati'],
  trueFlagged: ['True texts flagged', 'Verdaderos señalados', 'Veri segnalati'],
  falseHigh: ['False texts ranked high', 'Falsos con prioridad alta', 'Falsi con priorità alta'],
  trueHigh: ['True texts ranked high', 'Verdaderos con prioridad alta', 'Veri con priorità alta'],
  abstentions: ['Would not be scored', 'Quedarían sin puntuar', 'Non sarebbero valutati'],
  roc: ['ROC curve', 'Curva ROC', 'Curva ROC'],
  rocRemark: ['The diagonal is guessing.', 'La diagonal equivale al azar.', 'La diagonale equivale al caso.'],
  calibration: ['Calibration', 'Calibración', 'Calibrazione'],
  calibrationRemark: [
    'On the diagonal, a probability means what it says. Slope: {slope}. A larger dot holds more texts.',
    'En la diagonal, la probabilidad es fiel. Pendiente: {slope}. Un punto mayor reúne más textos.',
    'Sulla diagonale la probabilità è fedele. Pendenza: {slope}. Un punto più grande raccoglie più testi.',
  ],
  predicted: ['Mean probability', 'Probabilidad media', 'Probabilità media'],
  observed: ['Share that was false', 'Proporción de falsos', 'Quota di falsi'],
  histogram: ['Scores by label', 'Puntuaciones por etiqueta', 'Punteggi per etichetta'],
});
