// A report's case: its versions, the correction of its details, and erasure.
import { catalogue } from '../../i18n/catalogue.js';

export const caseWords = catalogue({
  dismiss: ['Dismiss', 'Descartar', 'Scarta'],
  dismissQuestion: [
    'Dismiss this rejected file?',
    '¿Descartar este archivo rechazado?',
    'Scartare questo file respinto?',
  ],
  dismissEffect: [
    'The stored copy is deleted for good. You can still upload the file again.',
    'La copia guardada se borra para siempre. Podrá volver a subir el archivo.',
    'La copia salvata viene eliminata per sempre. Potrai caricare di nuovo il file.',
  ],
  title: ['Case', 'Expediente', 'Fascicolo'],
  versions: ['Versions', 'Versiones', 'Versioni'],
  versionsRemark: [
    'A model learns only from the original, since a later version may give the outcome away.',
    'Un modelo solo aprende del original, porque una versión posterior puede delatar el resultado.',
    'Un modello impara solo dall’originale, perché una versione successiva può rivelare l’esito.',
  ],
  version: ['Version {number}', 'Versión {number}', 'Versione {number}'],
  original: ['Original', 'Original', 'Originale'],
  thisOne: ['This one', 'Esta', 'Questa'],
  cameWith: ['Batch', 'Lote', 'Lotto'],
  withdrawn: [
    'The batch that brought this report was withdrawn or replaced. It is in no queue, and no new model learns from it.',
    'El lote que trajo este documento se retiró o se sustituyó. No está en ninguna cola, y ningún modelo nuevo aprende de él.',
    'Il lotto che ha portato questo documento è stato ritirato o sostituito. Non è in alcuna coda, e nessun nuovo modello impara da esso.',
  ],
  correct: ['Correct the details', 'Corregir los datos', 'Correggi i dati'],
  save: ['Save', 'Guardar', 'Salva'],
  saved: ['The details were corrected.', 'Datos corregidos.', 'Dati corretti.'],
  unchanged: ['Nothing was changed.', 'No ha cambiado nada.', 'Non è cambiato nulla.'],
  corrections: ['Corrections', 'Correcciones', 'Correzioni'],
  blank: ['(none)', '(vacío)', '(vuoto)'],
});

export const erasureScopes = catalogue({
  case: [
    'The whole case: every version and copy',
    'Todo el expediente: cada versión y copia',
    'L’intero fascicolo: ogni versione e copia',
  ],
  report: ['This report and its copies', 'Este documento y sus copias', 'Questo documento e le sue copie'],
});

export const erasureQuestions = catalogue({
  case: [
    'Erase this case for good?',
    '¿Borrar este expediente para siempre?',
    'Cancellare per sempre questo fascicolo?',
  ],
  report: [
    'Erase this report for good?',
    '¿Borrar este documento para siempre?',
    'Cancellare per sempre questo documento?',
  ],
});

export const erasureTitles = catalogue({
  case: ['The case was erased', 'El expediente se ha borrado', 'Il fascicolo è stato cancellato'],
  report: ['The report was erased', 'El documento se ha borrado', 'Il documento è stato cancellato'],
});

export const erasureWords = catalogue({
  erase: ['Erase', 'Borrar', 'Cancella'],
  scope: ['What to erase', 'Qué borrar', 'Che cosa cancellare'],
  warning: [
    'Texts, scores and outcomes are removed, those of copies too, and the next model is trained without them. This cannot be undone.',
    'Se eliminan textos, puntuaciones y resultados, también los de las copias, y el próximo modelo se entrena sin ellos. No se puede deshacer.',
    'Testi, punteggi ed esiti vengono eliminati, anche quelli delle copie, e il prossimo modello sarà addestrato senza. Non si può annullare.',
  ],
  found: ['Found and erased', 'Encontrado y borrado', 'Trovato e cancellato'],
  uploaded: ['Uploaded reports', 'Documentos subidos', 'Documenti caricati'],
  imported: ['Imported rows', 'Filas importadas', 'Righe importate'],
  sheets: ['Rejected or waiting sheets', 'Hojas rechazadas o en espera', 'Fogli respinti o in attesa'],
  already: ['It had been erased already.', 'Ya se había borrado.', 'Era già stato cancellato.'],
  remark: [
    'The audit keeps each id, with who erased it and when.',
    'La auditoría conserva cada identificador, quién lo borró y cuándo.',
    'Il registro conserva ogni identificativo, con chi lo ha cancellato e quando.',
  ],
});
