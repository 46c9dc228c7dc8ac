import { catalogue } from './catalogue.js';

export const queueWords = catalogue({
  purpose: [
    'A score is a reason to look again, never a verdict.',
    'Una puntuación es un motivo para revisar, nunca un veredicto.',
    'Un punteggio è un motivo per riesaminare, mai un verdetto.',
  ],
  export: ['Export {format}', 'Exportar {format}', 'Esporta {format}'],
  empty: [
    'No reports yet. Those that are uploaded will appear here.',
    'Aún no hay documentos. Los que se suban aparecerán aquí.',
    'Non ci sono ancora documenti. Quelli caricati compariranno qui.',
  ],
  views: ['Views', 'Vistas', 'Viste'],
  all: ['All', 'Todos', 'Tutti'],
  toReview: ['To review', 'Por revisar', 'Da esaminare'],
  sample: ['Random sample', 'Muestra al azar', 'Campione casuale'],
  findCase: ['Find a case', 'Buscar un expediente', 'Cerca un fascicolo'],
  order: ['Ranked by', 'Ordenar por', 'Ordina per'],
  newest: ['Date', 'Fecha', 'Data'],
  highestAnswer: ['Highest answer', 'Respuesta más alta', 'Risposta più alta'],
  assuming: ['if {rate} of all are false', 'con un {rate} de falsas', 'con falsi pari al {rate}'],
  unadjusted: ['unadjusted {probability}', 'sin ajustar, {probability}', 'senza correzione {probability}'],
  caveat: [
    '* The model behind the starred scores carries a caveat.',
    '* El modelo de las puntuaciones con asterisco lleva una advertencia.',
    '* Il modello dei punteggi con asterisco ha un’avvertenza.',
  ],
  drawnByLot: ['Drawn by lot', 'Por sorteo', 'Estratto a sorte'],
  unusual: ['Unusual hearing', 'Vista atípica', 'Udienza atipica'],
  upload: ['Upload files', 'Subir archivos', 'Carica file'],
  dropHere: [
    'or drop them on this page: PDF, Word, ODT, RTF, TXT, scans (JPEG, PNG, TIFF), CSV, XLSX, JSON or XML, up to {size} each.',
    'o suéltelos en esta página: PDF, Word, ODT, RTF, TXT, escaneos (JPEG, PNG, TIFF), CSV, XLSX, JSON o XML, de hasta {size} cada uno.',
    'o trascinali su questa pagina: PDF, Word, ODT, RTF, TXT, scansioni (JPEG, PNG, TIFF), CSV, XLSX, JSON o XML, fino a {size} ciascuno.',
  ],
  details: [
    'Case details for the next upload',
    'Datos del expediente para la próxima subida',
    'Dati del fascicolo per il prossimo caricamento',
  ],
  sent: ['Sent: {sent} of {total}.', 'Enviados: {sent} de {total}.', 'Inviati: {sent} su {total}.'],
  willAppear: [
    'Results appear in the queue by themselves.',
    'Los resultados aparecen solos en la cola.',
    'I risultati compaiono da soli nella coda.',
  ],
  showNewest: ['Show the newest first', 'Ver primero los más recientes', 'Mostra prima i più recenti'],
});
