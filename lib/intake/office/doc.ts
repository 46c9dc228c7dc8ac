// Word 97 to 2003: https://learn.microsoft.com/openspecs/office_file_formats/ms-doc/
import BufferReader from 'word-extractor/lib/buffer-reader.js';
import WordOleExtractor from 'word-extractor/lib/word-ole-extractor.js';
import { Refusal } from '../files/refusal.js';
import type { OfficeDocument } from './parts.js';

/** Offsets in the file information block. */
const FIB = { version: 0x02, flags: 0x0a, characterRuns: 0xfa };
const ENCRYPTED = 0x100;
const WORD_97 = 0xc0;
/** `sprmCFRMarkDel` and `sprmCFVanish`. */
const UNREAD_PROPERTIES = [0x0800, 0x083c];
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const PAGE_BYTES = 512;
/** Private characters for the marks of a note and of a drawing, which the library would drop. */
const [NOTE, DRAWING] = ['\ue002', '\ue008'];

/** The library leaves out deleted text but keeps hidden text, so its pass over the runs of characters is replaced. */
class Extractor extends WordOleExtractor {
  override extractWordDocument(container: unknown, main: Buffer): ReturnType<WordOleExtractor['extract']> {
    if (main.readUInt16LE(FIB.flags) & ENCRYPTED) throw Refusal.encrypted();
    if (main.readUInt16LE(FIB.version) >= WORD_97) return super.extractWordDocument(container, main);
    throw new Refusal('unsupported-format', { code: 'word-95' });
  }

  override writeCharacterProperties(main: Buffer, table: Buffer): void {
    const ranges = unreadRanges(main, table);
    for (const piece of this._pieces) {
      // The library would write "undefined" for an optional hyphen.
      const characters = piece.text
        .replaceAll('\x1f', '\0')
        .replaceAll('\x02', NOTE)
        .replaceAll('\x08', DRAWING)
        .split('');
      for (const range of ranges) {
        const [start, end] = range.map((offset) => Math.max(0, (offset - piece.startFilePos) / piece.bpc));
        characters.fill('\0', start, end);
      }
      piece.text = characters.join('');
    }
  }
}

/** Where hidden and deleted text lies in the main stream. The runs' properties are kept in pages of their own. */
function unreadRanges(main: Buffer, table: Buffer): number[][] {
  const pages = (main.readUInt32LE(FIB.characterRuns + 4) - 4) / 8;
  const numbersAt = main.readUInt32LE(FIB.characterRuns) + 4 * (pages + 1);
  const ranges: number[][] = [];
  for (let index = 0; index < pages; index++) {
    const page = main.subarray(PAGE_BYTES * table.readUInt32LE(numbersAt + 4 * index));
    const runs = page[PAGE_BYTES - 1];
    for (let run = 0; run < runs; run++) {
      const at = 2 * page[4 * (runs + 1) + run];
      const isUnread = at > 0 && hasUnreadProperty(page.subarray(at + 1, at + 1 + page[at]));
      if (isUnread) ranges.push([page.readUInt32LE(4 * run), page.readUInt32LE(4 * run + 4)]);
    }
  }
  return ranges;
}

function hasUnreadProperty(properties: Buffer): boolean {
  for (let at = 0; at + 2 < properties.length; ) {
    const code = properties.readUInt16LE(at);
    if (UNREAD_PROPERTIES.includes(code) && properties[at + 2] & 1) return true;
    at += 2 + (OPERAND_BYTES[code >> 13] || properties[at + 2] + 1);
  }
  return false;
}

/** A note follows its paragraph. The file does not tie text boxes to drawings, so with several they come at the end. */
export async function readDoc(bytes: Uint8Array): Promise<OfficeDocument> {
  const document = await new Extractor().extract(new BufferReader(Buffer.from(bytes)));
  const exact = { filterUnicode: false };
  const body = document.getBody(exact);
  const notes = (document.getFootnotes(exact) + document.getEndnotes(exact)).split(NOTE);
  const boxes = [document.getTextboxes({ ...exact, includeHeadersAndFooters: false })];
  const hasOneDrawing = body.split(DRAWING).length === 2;
  const lines = body
    .split('\n')
    .flatMap((line) => [
      line,
      ...notes.splice(1, line.split(NOTE).length - 1),
      ...(hasOneDrawing && line.includes(DRAWING) ? boxes.splice(0) : []),
    ]);
  const plain = (text: string): string =>
    text.replaceAll(NOTE, '').replaceAll(DRAWING, '').replaceAll('\x1e', '-').trimEnd();
  return {
    parts: [[...lines, ...boxes, ...notes].map(plain).join('\n')],
    header: [plain(document.getHeaders({ ...exact, includeFooters: false }))],
  };
}
