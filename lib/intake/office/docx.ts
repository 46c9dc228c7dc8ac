import { LIMITS } from '../files/limits.js';
import { parsing, Refusal } from '../files/refusal.js';
import { ownText, parseXml, type XmlNode } from '../files/xml.js';
import { unzip } from '../files/zip.js';

/** Tracked deletions, the old place of moved text, formatting, and the second copy that Word keeps of a text box. */
const UNREAD = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'Fallback']);

/** What stands for an element, after its content. */
const ENDINGS = new Map([
  ['p', '\n'],
  ['br', '\n'],
  ['cr', '\n'],
  ['tab', '\t'],
  ['ptab', '\t'],
  ['noBreakHyphen', '-'],
]);

/** The body of a Word document with its tracked changes accepted. Headers, footers and comments are other parts. */
export async function readDocx(bytes: Uint8Array): Promise<string> {
  const text = await parsing('DOCX', () => {
    const [body] = unzip(bytes, /^word\/document\d*\.xml$/, LIMITS.xmlBytes).values();
    return parseXml(body.toString(), { attributes: false }).map(textOf).join('').trim();
  });
  if (text) return text;
  throw new Refusal('no-text', 'The document has no text. If it holds a scan, run text recognition (OCR) on it first.');
}

function textOf(node: XmlNode): string {
  if (typeof node === 'string' || UNREAD.has(node.name)) return '';
  if (node.name === 't') return ownText(node);
  return node.children.map(textOf).join('') + (ENDINGS.get(node.name) ?? '');
}
