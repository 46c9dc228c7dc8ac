const MEGABYTE = 2 ** 20;

/** Well above real use, and low enough that the worst file within them fits a small Lambda. */
export const LIMITS = {
  /** A file of one report or of many. */
  fileBytes: 20 * MEGABYTE,
  corpusBytes: 200 * MEGABYTE,
  /** One report or hearing: some 300 pages. */
  textCharacters: 1_000_000,
  rows: 200_000,
  /** The columns of a CSV file, or the fields of a JSON object. */
  columns: 1_000,
  /** The cells of a table, or the values of a JSON file. */
  cells: 5_000_000,
  /** What is read from a workbook, or a document's pictures and embedded parts, once unzipped. */
  unzippedBytes: 64 * MEGABYTE,
  /** A hearing in XML, or the body of a Word document once unzipped. */
  xmlBytes: 8 * MEGABYTE,
  /** Tags, and attributes where they are read. */
  xmlNodes: 300_000,
  zipEntries: 2_000,
  pages: 500,
  /** The pages or pictures of one file that OCR must read. */
  ocrPages: 30,
  /** One picture: an A4 page at 600 dpi has 35. */
  megapixels: 52,
  /** The compressed parts of a PDF other than its images, once expanded. */
  pdfContentBytes: 32 * MEGABYTE,
  pdfSeconds: 20,
  nesting: 64,
} as const;
