import type { Phrase } from '../catalogue.js';

/** Why each of the gate's checks passed or not. */
export const GATE_FINDINGS = {
  need: [
    'A model needs at least {needed} false and {needed} true texts. There are {deceptive} false and {others} true.',
    'Un modelo necesita al menos {needed} textos falsos y {needed} verdaderos. Hay {deceptive} falsos y {others} verdaderos.',
    'Un modello richiede almeno {needed} testi falsi e {needed} veri. Ce ne sono {deceptive} falsi e {others} veri.',
  ],
  needOrUnlabelled: [
    'A model needs at least {needed} false and {needed} true texts, or {archive} unlabelled in place of the true. There are {deceptive} false and {others} true, and {unlabelled} unlabelled.',
    'Un modelo necesita al menos {needed} textos falsos y {needed} verdaderos, o {archive} sin etiqueta en lugar de los verdaderos. Hay {deceptive} falsos, {others} verdaderos y {unlabelled} sin etiqueta.',
    'Un modello richiede almeno {needed} testi falsi e {needed} veri, o {archive} senza etichetta al posto dei veri. Ce ne sono {deceptive} falsi, {others} veri e {unlabelled} senza etichetta.',
  ],
  addFalse: [
    'Add {rows} more labelled false.',
    'Añada {rows} más con la etiqueta de falso.',
    'Aggiungine altri {rows} con l’etichetta di falso.',
  ],
  addTrue: [
    'Add {rows} more labelled true.',
    'Añada {rows} más con la etiqueta de verdadero.',
    'Aggiungine altri {rows} con l’etichetta di vero.',
  ],
  addTrueOrUnlabelled: [
    'Add {rows} more labelled true or {unlabelled} more with no label.',
    'Añada {rows} más con la etiqueta de verdadero o {unlabelled} más sin etiqueta.',
    'Aggiungine altri {rows} con l’etichetta di vero o altri {unlabelled} senza etichetta.',
  ],
  abstains: [
    "It would abstain on {share} of its own texts. Check the collection's language, unit and markers.",
    'Dejaría sin puntuar el {share} de sus propios textos. Revise el idioma, la unidad y los marcadores de la colección.',
    'Non valuterebbe una quota dei suoi stessi testi pari a {share}. Controlla la lingua, l’unità e i marcatori della raccolta.',
  ],
  auc: [
    'Its AUC is {auc} ({low} to {high}).',
    'Su AUC es {auc} (de {low} a {high}).',
    'La sua AUC è {auc} (da {low} a {high}).',
  ],
  aucAgainstRest: [
    'Its AUC, of the known false texts against the rest, is {auc} ({low} to {high}).',
    'Su AUC, de los textos falsos conocidos frente al resto, es {auc} (de {low} a {high}).',
    'La sua AUC, dei testi falsi noti contro gli altri, è {auc} (da {low} a {high}).',
  ],
  chanceLevel: [
    'To beat chance with so many texts it must be above {auc}, with an interval above a half.',
    'Para superar al azar con tantos textos ha de pasar de {auc}, con un intervalo por encima de un medio.',
    'Per battere il caso con tanti testi deve superare {auc}, con un intervallo sopra la metà.',
  ],
  checkLabels: [
    'Check that the labels belong to these texts, or add more: that lowers the level.',
    'Compruebe que las etiquetas son de estos textos, o añada más: así baja el listón.',
    'Controlla che le etichette siano di questi testi, o aggiungine altre: così la soglia scende.',
  ],
  noLiveRecipe: [
    'No trained model is live, so there is no recipe to compare with.',
    'No hay en uso un modelo entrenado, así que no hay método con el que comparar.',
    'Non è in uso un modello addestrato, quindi non c’è un metodo da confrontare.',
  ],
  sameRecipe: [
    "It has the live model's recipe, {recipe}.",
    'Tiene el método del modelo en uso, {recipe}.',
    'Ha il metodo del modello in uso, {recipe}.',
  ],
  againstRecipe: [
    'Against {recipe} refitted on the same folds, the AUC differs by {difference} ({low} to {high}).',
    'Frente a {recipe} ajustado en las mismas particiones, el AUC difiere en {difference} (de {low} a {high}).',
    'Rispetto a {recipe} stimato sulle stesse partizioni, l’AUC differisce di {difference} (da {low} a {high}).',
  ],
  noPhrase: ['No phrase gives the labels away.', 'No se ha encontrado ninguna.', 'Non ne è stata trovata nessuna.'],
  noOrigin: [
    'Its scores do not tell batches, forms or periods apart.',
    'Sus puntuaciones no distinguen lotes, formularios ni periodos.',
    'I suoi punteggi non distinguono lotti, moduli o periodi.',
  ],
  noStandard: [
    'No model that passed the gate is live.',
    'No hay en uso un modelo que haya superado los controles.',
    'Non è in uso un modello che abbia superato i controlli.',
  ],
  correlation: [
    "On {rows} texts, its scores have a correlation of {correlation} with the live model's.",
    'En {rows} textos, sus puntuaciones tienen una correlación de {correlation} con las del modelo en uso.',
    'Su {rows} testi, i suoi punteggi hanno una correlazione di {correlation} con quelli del modello in uso.',
  ],
  onSeen: [
    "On the {rows} texts that both learned from, its held-out AUC is {auc} and the live model's {liveAuc}.",
    'En los {rows} textos de los que aprendieron ambos, su AUC de validación es {auc} y el del modelo en uso {liveAuc}.',
    'Sui {rows} testi da cui hanno imparato entrambi, la sua AUC di validazione è {auc} e quella del modello in uso {liveAuc}.',
  ],
  onUnseen: [
    'On {rows} labels that the live model never saw, the AUC differs by {difference} ({low} to {high}).',
    'En {rows} etiquetas que el modelo en uso no vio, el AUC difiere en {difference} (de {low} a {high}).',
    'Su {rows} etichette che il modello in uso non ha visto, l’AUC differisce di {difference} (da {low} a {high}).',
  ],
  lookAtLabels: [
    'Look at the newest batches, and withdraw one that was misread. If the labels are right, promote it.',
    'Revise los últimos lotes y retire el que se haya leído mal. Si las etiquetas son correctas, póngalo en uso.',
    'Controlla gli ultimi lotti e ritira quello letto male. Se le etichette sono giuste, mettilo in uso.',
  ],
  plausible: [
    'The live model does not speak against the {rows} new labels.',
    'El modelo en uso no contradice las {rows} etiquetas nuevas.',
    'Il modello in uso non contraddice le {rows} nuove etichette.',
  ],
  reversed: [
    'The live model orders {rows} new labels the wrong way round (AUC {auc}).',
    'El modelo en uso ordena al revés {rows} etiquetas nuevas (AUC {auc}).',
    'Il modello in uso ordina al contrario {rows} nuove etichette (AUC {auc}).',
  ],
  rankedLow: [
    'The live model ranks {share} of {rows} new false labels low, where {otherShare} is usual.',
    'El modelo en uso da prioridad baja al {share} de {rows} nuevas etiquetas de falso, cuando lo habitual es el {otherShare}.',
    'Su {rows} nuove etichette di falso, il modello in uso dà priorità bassa a una quota di {share}, contro il consueto {otherShare}.',
  ],
  ofBatch: ['They came with batch {batch}.', 'Llegaron con el lote {batch}.', 'Sono arrivate con il lotto {batch}.'],
  fewTrusted: [
    'There are not {rows} trusted labels of each class that a live model never saw.',
    'No hay {rows} etiquetas fiables de cada clase que el modelo en uso no haya visto.',
    'Non ci sono {rows} etichette affidabili per classe che il modello in uso non abbia visto.',
  ],
  noPairs: [
    'There is no live model to compare with on pairs of texts.',
    'No hay modelo en uso con el que comparar en pares de textos.',
    'Non c’è un modello in uso da confrontare su coppie di testi.',
  ],
  pairsAlike: [
    'No wording about a person changes clearly more priorities than under the live model.',
    'Ninguna frase sobre la persona cambia claramente más prioridades que con el modelo en uso.',
    'Nessuna frase sulla persona cambia chiaramente più priorità che con il modello in uso.',
  ],
  pairsWorse: [
    'This wording changes the priority of {share} of the texts, and of {otherShare} under the live model: {wording} Look at whether the newest labels go against people who say such things.',
    'Esta frase cambia la prioridad del {share} de los textos, y del {otherShare} con el modelo en uso: {wording} Mire si las últimas etiquetas perjudican a quienes dicen cosas así.',
    'Questa frase cambia la priorità di una quota dei testi pari a {share}, contro {otherShare} con il modello in uso: {wording} Verifica se le ultime etichette sfavoriscono chi dice cose simili.',
  ],
  noGaps: [
    'No declared attribute has true texts on which both it and a live model were measured.',
    'Ningún atributo declarado tiene textos verdaderos en los que se hayan medido este modelo y el que está en uso.',
    'Nessun attributo dichiarato ha testi veri su cui siano stati misurati questo modello e quello in uso.',
  ],
  gapsAlike: [
    "In {tests} comparisons, no gap among true texts is clearly wider than the live model's.",
    'En {tests} comparaciones, ninguna diferencia entre textos verdaderos es claramente mayor que la del modelo en uso.',
    'In {tests} confronti, nessun divario tra i testi veri è chiaramente più ampio di quello del modello in uso.',
  ],
  widerAtHigh: [
    'By {column}, the share of true texts with high priority differs by {points} points between "{value}" and the other groups, and by {livePoints} under the live model. Look at the newest labels of that group.',
    'Según {column}, la proporción de textos verdaderos con prioridad alta difiere en {points} puntos entre «{value}» y los demás grupos, y en {livePoints} con el modelo en uso. Revise las últimas etiquetas de ese grupo.',
    'Per {column}, la quota di testi veri con priorità alta differisce di {points} punti tra «{value}» e gli altri gruppi, e di {livePoints} con il modello in uso. Controlla le ultime etichette di quel gruppo.',
  ],
  widerAtMedium: [
    'By {column}, the share of true texts that are flagged differs by {points} points between "{value}" and the other groups, and by {livePoints} under the live model. Look at the newest labels of that group.',
    'Según {column}, la proporción de textos verdaderos señalados difiere en {points} puntos entre «{value}» y los demás grupos, y en {livePoints} con el modelo en uso. Revise las últimas etiquetas de ese grupo.',
    'Per {column}, la quota di testi veri segnalati differisce di {points} punti tra «{value}» e gli altri gruppi, e di {livePoints} con il modello in uso. Controlla le ultime etichette di quel gruppo.',
  ],
  automatic: [
    'Promotion is automatic.',
    'No hace falta que nadie lo ponga en uso.',
    'Non serve che qualcuno lo metta in uso.',
  ],
  manual: ['Promotion is manual.', 'La puesta en uso es manual.', 'La messa in uso è manuale.'],
} satisfies Record<string, Phrase>;
