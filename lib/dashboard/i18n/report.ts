import { catalogue } from '../../i18n/catalogue.js';

export const reportWords = catalogue({
  id: ['Report id', 'Identificador', 'Identificativo'],
  sourceId: ['Id in the file', 'Id. en el archivo', 'Id nel file'],
  print: ['Print', 'Imprimir', 'Stampa'],
  whoSaw: ['Audit trail', 'Ver auditoría', 'Vedi registro'],
  text: ['Text', 'Texto', 'Testo'],
  read: ['Read by the model', 'Leído por el modelo', 'Letto dal modello'],
  notRead: ['Not read by the model', 'No leído por el modelo', 'Non letto dal modello'],
  score: ['Score', 'Puntuación', 'Punteggio'],
  baseRate: [
    'The model’s estimate that a statement worded like this is false, supposing that {rate} of all statements are.',
    'Es la probabilidad que da el modelo de que una declaración redactada así sea falsa, suponiendo que lo sea el {rate} de todas.',
    'È la probabilità, secondo il modello, che una dichiarazione così formulata sia falsa, supponendo una quota di dichiarazioni false pari al {rate}.',
  ],
  rarerInLife: [
    'If fewer are, the real chance is lower.',
    'Si son menos, la probabilidad real es menor.',
    'Se sono meno, la probabilità reale è più bassa.',
  ],
  adjusted: [
    'Before adjustment to that share, the model gave {probability}.',
    'Antes del ajuste a esa proporción, el modelo daba {probability}.',
    'Prima della correzione per questa quota, il modello dava {probability}.',
  ],
  noVerdict: [
    'It comes from the wording alone and is not evidence. A frightened or brief victim can score high.',
    'Se basa solo en la redacción y no es una prueba. Una víctima asustada o parca en palabras puede puntuar alto.',
    'Dipende solo dalle parole usate e non è una prova. Una vittima spaventata o di poche parole può avere un punteggio alto.',
  ],
  meanOfAnswers: [
    'This is the mean of the answers’ scores. The hearing’s length raises neither it nor the priority.',
    'Es la media de las puntuaciones de las respuestas. La duración de la vista no la eleva, ni tampoco la prioridad.',
    'È la media dei punteggi delle risposte. La lunghezza dell’udienza non alza né questa né la priorità.',
  ],
  caveat: ['This model carries a caveat.', 'Este modelo lleva una advertencia.', 'Questo modello ha un’avvertenza.'],
  readByOcr: [
    'Read from a scan by text recognition (OCR), which makes mistakes. Compare it with the original. Pages: {pages}.',
    'Leído de un escaneo por reconocimiento de texto (OCR), que comete errores. Compárelo con el original. Páginas: {pages}.',
    'Letto da una scansione con il riconoscimento del testo (OCR), che può sbagliare. Confrontalo con l’originale. Pagine: {pages}.',
  ],
  unreadPages: [
    'A picture or an illegible passage was not read. Pages: {pages}.',
    'No se ha leído una imagen o un pasaje ilegible. Páginas: {pages}.',
    'Un’immagine o un passaggio illeggibile non è stato letto. Pagine: {pages}.',
  ],
  farFromTraining: [
    'This hearing is unlike those that the model learned from. Trust its scores less.',
    'Esta vista no se parece a aquellas con las que aprendió el modelo. Confíe menos en sus puntuaciones.',
    'Questa udienza è diversa da quelle su cui il modello ha imparato. Fidati meno dei suoi punteggi.',
  ],
  sampled: [
    'Drawn by lot among the low scores, to measure what the model misses. It is no sign of suspicion.',
    'Elegido por sorteo entre las puntuaciones bajas, para medir lo que se le escapa al modelo. No indica sospecha.',
    'Estratto a sorte tra i punteggi bassi, per misurare ciò che sfugge al modello. Non indica alcun sospetto.',
  ],
  earlierScores: ['Earlier scores', 'Puntuaciones anteriores', 'Punteggi precedenti'],
  earlierScore: [
    '{probability} if {rate} of all are false; {priority} priority',
    '{probability} con un {rate} de falsas; prioridad {priority}',
    '{probability} con falsi pari al {rate}; priorità {priority}',
  ],
  dialogue: ['Hearing', 'Vista', 'Udienza'],
  dialogueRemark: [
    'Each answer of the person heard has its own score. Other people’s turns are context only.',
    'Cada respuesta de quien declara tiene su puntuación. Los demás turnos son solo contexto.',
    'Ogni risposta della persona sentita ha il suo punteggio. Gli altri turni sono solo contesto.',
  ],
  onlyFlagged: [
    'Only turns with a high or medium priority',
    'Solo los turnos con prioridad alta o media',
    'Solo i turni con priorità alta o media',
  ],
  labelAnswer: ['Review no. {number}', 'Revisar n.º {number}', 'Esamina n. {number}'],
  showAnswer: ['Details of no. {number}', 'Detalles del n.º {number}', 'Dettagli del n. {number}'],
});
