import { catalogue } from './catalogue.js';

export const importKinds = catalogue<'corpus' | 'outcomes'>({
  corpus: ['Labelled statements', 'Declaraciones etiquetadas', 'Dichiarazioni etichettate'],
  outcomes: ['Outcomes of cases in the queue', 'Resultados de expedientes de la cola', 'Esiti di fascicoli nella coda'],
});

export const importRemarks = catalogue<'corpus' | 'outcomes'>({
  corpus: [
    'A row for each statement, with the columns “text” and “label” (false or true). They are for training, and never enter the queue.',
    'Una fila por declaración, con las columnas «texto» y «etiqueta» (falso o verdadero). Sirven para entrenar y nunca entran en la cola.',
    'Una riga per dichiarazione, con le colonne «testo» ed «etichetta» (falso o vero). Servono all’addestramento e non entrano mai nella coda.',
  ],
  outcomes: [
    'A row for each case, with its number, its outcome and, if known, the grounds.',
    'Una fila por expediente, con su número, su resultado y, si se conoce, el fundamento.',
    'Una riga per fascicolo, con il numero, l’esito e, se noto, il fondamento.',
  ],
});

export const importWords = catalogue({
  title: ['Import a sheet', 'Importar una hoja', 'Importa un foglio'],
  holds: ['The sheet holds', 'La hoja contiene', 'Il foglio contiene'],
  file: ['File (CSV, XLSX or JSON Lines)', 'Archivo (CSV, XLSX o JSON Lines)', 'File (CSV, XLSX o JSON Lines)'],
  options: ['Columns and labels', 'Columnas y etiquetas', 'Colonne ed etichette'],
  optionsRemark: [
    'Usual headings and labels are recognised in Spanish, English and Italian. Fill these in only if yours are not.',
    'Los encabezados y etiquetas habituales se reconocen en español, inglés e italiano. Rellene esto solo si los suyos no.',
    'Le intestazioni e le etichette comuni sono riconosciute in spagnolo, inglese e italiano. Compila solo se le tue non lo sono.',
  ],
  textColumn: ['Text column', 'Columna del texto', 'Colonna del testo'],
  labelColumn: ['Label column', 'Columna de la etiqueta', 'Colonna dell’etichetta'],
  groupColumn: ['Group column', 'Columna del grupo', 'Colonna del gruppo'],
  falseLabel: ['Label that means false', 'Etiqueta que indica falsa', 'Etichetta che indica falsa'],
  grounds: ['Grounds, where a row has none', 'Fundamento, si la fila no lo da', 'Fondamento, se manca nella riga'],
  unstated: ['Not stated', 'Sin indicar', 'Non indicato'],
  ignoreGroups: ['Ignore the groups', 'Ignorar los grupos', 'Ignora i gruppi'],
  start: ['Import', 'Importar', 'Importa'],
  running: ['Importing…', 'Importando…', 'Importazione…'],
  failed: ['The sheet was not imported.', 'La hoja no se ha importado.', 'Il foglio non è stato importato.'],
  askFalseLabel: [
    'Under “Columns and labels”, say which label means false.',
    'En «Columnas y etiquetas», diga qué etiqueta indica falsa.',
    'In «Colonne ed etichette», specifica quale etichetta indica falsa.',
  ],
  complete: [
    'Imported. Added: {added}; changed: {changed}; unchanged: {unchanged}; left out as erased: {erased}. The next run learns from them.',
    'Importación hecha. Añadidas: {added}; cambiadas: {changed}; sin cambios: {unchanged}; omitidas por borrado: {erased}. El próximo entrenamiento las usará.',
    'Importazione conclusa. Aggiunte: {added}; modificate: {changed}; invariate: {unchanged}; escluse perché cancellate: {erased}. Il prossimo addestramento le userà.',
  ],
});
