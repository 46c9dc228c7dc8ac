import { decodeText } from './files/decode.js';
import { formatOf, refuseBinary } from './files/format.js';
import type { InputFile } from './files/types.js';

/** The text of a file that holds one document. Each parser is loaded only when its format turns up. */
export async function readDocument(file: InputFile): Promise<string> {
  switch (formatOf(file)) {
    case 'pdf':
      return (await import('./pdf/pdf.js')).readPdf(file.bytes);
    case 'docx':
      return (await import('./office/docx.js')).readDocx(file.bytes);
    case 'xml':
      return (await import('./hearings/decour.js')).readDecourTranscript(file.bytes);
    default:
      return refuseBinary(decodeText(file.bytes));
  }
}
