// Why a table cannot be read as it is.
import { catalogue } from '../catalogue.js';

export const sheetCauses = catalogue({
  'not-a-table': [
    'Expected a table (CSV, TSV, XLSX or JSON Lines), found a document.',
    'Se esperaba una tabla (CSV, TSV, XLSX o JSON Lines), pero es un documento.',
    'Era attesa una tabella (CSV, TSV, XLSX o JSON Lines), ma è un documento.',
  ],
  'no-rows': ['The table has no rows.', 'La tabla no tiene filas.', 'La tabella non ha righe.'],
  'no-reports': [
    'The table has no rows. Put a report in each row.',
    'La tabla no tiene filas. Ponga un documento en cada fila.',
    'La tabella non ha righe. Metti un documento in ogni riga.',
  ],
  'no-outcomes': [
    'The table has no row with an outcome.',
    'Ninguna fila de la tabla tiene resultado.',
    'Nessuna riga della tabella ha un esito.',
  ],
  'open-quote': [
    'A quotation mark in row {row} is never closed. Close or double it.',
    'En la fila {row} hay unas comillas sin cerrar. Ciérrelas o duplíquelas.',
    'Nella riga {row} ci sono virgolette non chiuse. Chiudile o raddoppiale.',
  ],
  'long-row': [
    'Row {row} is too long. Shorten it, or close the quotation mark in it.',
    'La fila {row} es demasiado larga. Acórtela o cierre sus comillas.',
    'La riga {row} è troppo lunga. Accorciala o chiudi le sue virgolette.',
  ],
  'long-report': [
    'The file has more than {limit} characters in row {row}. Split it into smaller files.',
    'El archivo tiene más de {limit} caracteres en la fila {row}. Divídalo en archivos más pequeños.',
    'Il file ha più di {limit} caratteri nella riga {row}. Dividilo in file più piccoli.',
  ],
  'invalid-json': [
    'The file is not valid JSON. Look for a comment, a stray comma or a missing end.',
    'El archivo no es JSON válido. Busque un comentario, una coma de más o un cierre que falte.',
    'Il file non è JSON valido. Cerca un commento, una virgola di troppo o una chiusura mancante.',
  ],
  'several-sheets': [
    '{sheets} sheets of the workbook could be the table. Save each as a file of its own, or join them.',
    '{sheets} hojas del libro podrían ser la tabla. Guarde cada una en su propio archivo, o únalas.',
    '{sheets} fogli della cartella potrebbero essere la tabella. Salva ognuno in un file a sé, oppure uniscili.',
  ],
  'no-column': [
    'No column was found for “{role}”. Give one that heading, or choose it in the preview.',
    'No se ha encontrado la columna «{role}». Ponga ese título a una, o elíjala en la vista previa.',
    'Non è stata trovata la colonna «{role}». Dai questo titolo a una colonna, o sceglila nell’anteprima.',
  ],
  'no-chosen-column': [
    'A column that was expected is not there. Check the headings.',
    'Falta una columna que se esperaba. Compruebe los títulos.',
    'Manca una colonna attesa. Controlla i titoli.',
  ],
  'doubtful-columns': [
    'Columns {columns} could each be read as “{role}”. Rename or remove the wrong one, or choose in the preview.',
    'Las columnas {columns} podrían leerse como «{role}». Cambie el título de la que sobra o quítela, o elija en la vista previa.',
    'Le colonne {columns} potrebbero essere lette come «{role}». Rinomina o togli quella sbagliata, oppure scegli nell’anteprima.',
  ],
  'reversible-labels': [
    'The labels could be read either way. Say in the preview which value means false.',
    'Las etiquetas podrían leerse en los dos sentidos. Indique en la vista previa qué valor significa falsa.',
    'Le etichette potrebbero essere lette nei due sensi. Indica nell’anteprima quale valore significa falsa.',
  ],
  'no-false-label': [
    'No row has the label that was named as the false one. Say in the preview which value means false.',
    'Ninguna fila tiene la etiqueta señalada como falsa. Indique en la vista previa qué valor significa falsa.',
    'Nessuna riga ha l’etichetta indicata come falsa. Indica nell’anteprima quale valore significa falsa.',
  ],
  'no-case-column': [
    'No column of case numbers or report ids was found; numbers that only count the rows are neither. Choose it in the preview.',
    'No se ha encontrado una columna de números de expediente o identificadores; los números que solo cuentan las filas no sirven. Elíjala en la vista previa.',
    'Non è stata trovata una colonna di numeri di fascicolo o identificativi; i numeri che contano solo le righe non valgono. Sceglila nell’anteprima.',
  ],
  'no-outcome-column': [
    'No column of outcomes was found. Choose it in the preview, or one outcome for every row.',
    'No se ha encontrado la columna de resultados. Elíjala en la vista previa, o elija un resultado para todas las filas.',
    'Non è stata trovata la colonna degli esiti. Sceglila nell’anteprima, o scegli un esito per tutte le righe.',
  ],
});
