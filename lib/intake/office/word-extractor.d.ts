// The insides of word-extractor that doc.ts builds on. The test of hidden text in a .doc fails if they change.
declare module 'word-extractor/lib/buffer-reader.js' {
  export default class BufferReader {
    constructor(buffer: Buffer);
  }
}

declare module 'word-extractor/lib/word-ole-extractor.js' {
  type Story = 'getBody' | 'getFootnotes' | 'getEndnotes' | 'getTextboxes' | 'getHeaders';
  type Document = Record<Story, (options: Record<string, boolean>) => string>;

  export default class WordOleExtractor {
    /** The text in stretches, each with its offset in the main stream and its bytes per character. */
    protected _pieces: { text: string; startFilePos: number; bpc: number }[];
    extract(reader: object): Promise<Document>;
    extractWordDocument(container: unknown, main: Buffer): Promise<Document>;
    writeCharacterProperties(main: Buffer, table: Buffer): void;
  }
}
