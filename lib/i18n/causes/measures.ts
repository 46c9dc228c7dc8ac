// What a file can have too many of.
import { catalogue } from '../catalogue.js';

export const measures = catalogue({
  bytes: ['bytes', 'bytes', 'byte'],
  'bytes once unzipped': ['bytes once unzipped', 'bytes una vez descomprimido', 'byte una volta decompresso'],
  'bytes once expanded': ['bytes once expanded', 'bytes una vez expandido', 'byte una volta espanso'],
  characters: ['characters', 'caracteres', 'caratteri'],
  'characters of XML': ['characters of XML', 'caracteres de XML', 'caratteri di XML'],
  'XML tags and attributes': ['XML tags and attributes', 'etiquetas y atributos XML', 'tag e attributi XML'],
  columns: ['columns', 'columnas', 'colonne'],
  cells: ['cells', 'celdas', 'celle'],
  lines: ['lines', 'líneas', 'linee'],
  rows: ['rows', 'filas', 'righe'],
  files: ['files', 'archivos', 'file'],
  pages: ['pages', 'páginas', 'pagine'],
  'scanned pages': ['scanned pages', 'páginas escaneadas', 'pagine scansionate'],
  'levels of nesting': ['levels of nesting', 'niveles de anidamiento', 'livelli di annidamento'],
  'objects and lists': ['objects and lists', 'objetos y listas', 'oggetti ed elenchi'],
  'fields in an object': ['fields in an object', 'campos en un objeto', 'campi in un oggetto'],
  'field names': ['field names', 'nombres de campo', 'nomi di campo'],
  values: ['values', 'valores', 'valori'],
  'zipped parts': ['zipped parts', 'partes comprimidas', 'parti compresse'],
  'levels of embedded documents': [
    'levels of embedded documents',
    'niveles de documentos incrustados',
    'livelli di documenti incorporati',
  ],
});

export type Measure = keyof typeof measures;
