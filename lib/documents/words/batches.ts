import { catalogue } from '../../i18n/catalogue.js';
import type { Batch, BatchCounts } from '../../records/batches.js';

export const batchKinds = catalogue<Batch['kind']>({
  corpus: ['Labelled statements', 'Declaraciones etiquetadas', 'Dichiarazioni etichettate'],
  outcomes: ['Outcomes of cases', 'Resultados de expedientes', 'Esiti di fascicoli'],
  reports: ['Sheet of reports', 'Hoja de documentos', 'Foglio di documenti'],
  files: ['Uploaded files', 'Archivos subidos', 'File caricati'],
});

export const batchStates = catalogue<Batch['state']>({
  running: ['Under way', 'En curso', 'In corso'],
  complete: ['In use', 'En uso', 'In uso'],
  failed: ['Failed', 'Fallido', 'Non riuscito'],
  withdrawn: ['Withdrawn', 'Retirado', 'Ritirato'],
  replaced: ['Replaced', 'Sustituido', 'Sostituito'],
});

export const countNames = catalogue<keyof BatchCounts>({
  added: ['New', 'Nuevas', 'Nuove'],
  changed: ['Changed', 'Cambiadas', 'Modificate'],
  unchanged: ['Duplicate', 'Duplicadas', 'Duplicate'],
  erased: ['Left out as erased', 'Omitidas por borrado', 'Escluse perché cancellate'],
  rejected: ['Rejected', 'Rechazadas', 'Respinte'],
  false: ['False', 'Falsas', 'False'],
  true: ['True', 'Verdaderas', 'Vere'],
  uncertain: ['Inconclusive', 'No concluyentes', 'Incerte'],
});

export const withdrawalEffects = catalogue<Batch['kind']>({
  corpus: [
    'Its statements and labels stop counting, and the next model is trained without them. The live model stays as it is.',
    'Sus declaraciones y etiquetas dejan de contar, y el próximo modelo se entrena sin ellas. El modelo en uso no cambia.',
    'Le sue dichiarazioni ed etichette non contano più, e il prossimo modello sarà addestrato senza. Il modello in uso non cambia.',
  ],
  outcomes: [
    'Its outcomes stop counting, and each case goes back to the outcome that it had. The live model stays as it is.',
    'Sus resultados dejan de contar, y cada expediente vuelve al resultado que tenía. El modelo en uso no cambia.',
    'I suoi esiti non contano più, e ogni fascicolo torna all’esito che aveva. Il modello in uso non cambia.',
  ],
  reports: [
    'The reports in its rows leave the queue, unless another batch also brought them.',
    'Los documentos de sus filas salen de la cola, salvo que también los haya traído otro lote.',
    'I documenti delle sue righe escono dalla coda, a meno che li abbia portati anche un altro lotto.',
  ],
  files: ['Its files leave the queue.', 'Sus archivos salen de la cola.', 'I suoi file escono dalla coda.'],
});

export const batchWords = catalogue({
  purpose: [
    'Each sheet or set of files that came in, newest first. One that was a mistake can be withdrawn.',
    'Cada hoja o conjunto de archivos recibido, del más reciente al más antiguo. El que fue un error se puede retirar.',
    'Ogni foglio o gruppo di file arrivato, dal più recente. Quello caricato per errore si può ritirare.',
  ],
  batch: ['Batch', 'Lote', 'Lotto'],
  id: ['Batch id', 'Id. del lote', 'Id del lotto'],
  unnamed: ['Name erased', 'Nombre borrado', 'Nome cancellato'],
  empty: ['Nothing has come in yet.', 'Aún no se ha recibido nada.', 'Non è ancora arrivato nulla.'],
  sentBy: ['Sent by', 'Enviado por', 'Inviato da'],
  rows: ['Rows', 'Filas', 'Righe'],
  uploadReports: ['Upload reports', 'Subir documentos', 'Carica documenti'],
  showReports: ['Show its reports', 'Ver sus documentos', 'Mostra i suoi documenti'],
  showBatch: ['Show the batch', 'Ver el lote', 'Mostra il lotto'],
  repeat: ['Repeat', 'Repetido', 'Ripetuto'],
  replaces: ['Replaces', 'Sustituye a', 'Sostituisce'],
  replacedBy: ['Replaced by', 'Sustituido por', 'Sostituito da'],
  withdrawnBy: ['Withdrawn by', 'Retirado por', 'Ritirato da'],
  noLongerCounts: [
    'This batch no longer counts. The figures say what it did when it came in.',
    'Este lote ya no cuenta. Las cifras dicen lo que hizo al llegar.',
    'Questo lotto non conta più. I numeri dicono che cosa ha fatto all’arrivo.',
  ],
  failed: ['The sheet was not imported.', 'La hoja no se ha importado.', 'Il foglio non è stato importato.'],
  remark: ['There is a note on this batch.', 'Este lote tiene una nota.', 'Questo lotto ha una nota.'],
  withdraw: ['Withdraw', 'Retirar', 'Ritira'],
  withdrawQuestion: ['Withdraw this batch?', '¿Retirar este lote?', 'Ritirare questo lotto?'],
  restores: [
    'The batch that it replaced counts again.',
    'El lote al que sustituyó vuelve a contar.',
    'Il lotto che ha sostituito torna a contare.',
  ],
  withdrawRemark: [
    'What people have decided since then stays. Nothing is erased, and you can send it again.',
    'Lo que alguien haya decidido después se mantiene. No se borra nada, y puede volver a enviarlo.',
    'Ciò che le persone hanno deciso in seguito resta. Non si cancella nulla, e puoi inviarlo di nuovo.',
  ],
});
