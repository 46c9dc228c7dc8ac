import { posix } from 'node:path';
import { descendants, elementsNamed, ownText, type XmlElement, type XmlNode } from '../files/xml.js';
import { childOf, DocxPackage, hidingStyles, isOn } from './docx-package.js';
import { MIN_SCAN_SQUARE_CM, type OfficeDocument, type OpenEmbedded, type Part, rowOf } from './parts.js';

/** Tracked deletions, the old place of moved text, formatting, and the second copy that Word keeps of a text box. */
const UNREAD = new Set(['del', 'moveFrom', 'pPr', 'rPr', 'sectPr', 'Fallback']);
const CHARACTERS = new Map(Object.entries({ br: '\n', cr: '\n', tab: '\t', ptab: '\t', noBreakHyphen: '-' }));
const EMU_PER_CM = 360_000;

interface Context {
  docx: DocxPackage;
  hiding: Set<string | undefined>;
  notes: Map<string, XmlElement>;
  embedded: Map<string, Part[]>;
  /** What follows the paragraph being read: its text boxes, pictures and notes. */
  after: Part[];
  isStyleHidden: boolean;
}

/** A Word document as it prints, with its tracked changes accepted. A note follows the paragraph that refers to it. */
export async function readDocx(bytes: Uint8Array, openEmbedded: OpenEmbedded): Promise<OfficeDocument> {
  const docx = new DocxPackage(bytes);
  const notes = ['footnote', 'endnote'].flatMap((kind) =>
    descendants(docx.xml(`word/${kind}s.xml`), kind).map(
      (note) => [`${kind}Reference ${note.attributes.id}`, note] as const,
    ),
  );
  const embedded = new Map<string, Part[]>();
  for (const { name: tag, attributes } of descendants(docx.body, 'altChunk', 'OLEObject')) {
    const name = docx.target(attributes.id) ?? '';
    if (embedded.has(attributes.id) || (tag === 'OLEObject' && !/\.docx?$/i.test(name))) continue;
    const part = docx.binary(name);
    if (!part) throw new Error('An embedded part is missing.');
    embedded.set(attributes.id, [...(await openEmbedded(posix.basename(name), part)), '\n']);
  }
  const context = {
    docx,
    hiding: hidingStyles(docx),
    notes: new Map(notes),
    embedded,
    after: [],
    isStyleHidden: false,
  };
  return { parts: partsOf(docx.body, context), header: partsOf(firstHeader(docx), context) };
}

function firstHeader(docx: DocxPackage): XmlNode[] {
  const [section] = descendants(docx.body, 'sectPr');
  const type = isOn(section, 'titlePg') ? 'first' : 'default';
  const link = elementsNamed(section?.children ?? [], 'headerReference').find(
    ({ attributes }) => attributes.type === type,
  );
  return link ? docx.xml(docx.target(link.attributes.id)) : [];
}

function partsOf(nodes: XmlNode[], context: Context): Part[] {
  return nodes.flatMap((node) =>
    typeof node === 'string' || UNREAD.has(node.name) ? [] : elementParts(node, context),
  );
}

function elementParts(element: XmlElement, context: Context): Part[] {
  const { name, attributes, children } = element;
  const later = (parts: Part[]): Part[] => {
    for (const part of parts) context.after.push(part);
    return [];
  };
  switch (name) {
    case 't':
      return [ownText(element)];
    case 'p': {
      const style = childOf(childOf(element, 'pPr'), 'pStyle')?.attributes.val;
      const inner: Context = { ...context, after: [], isStyleHidden: context.hiding.has(style) };
      return [...partsOf(children, inner), '\n', ...inner.after];
    }
    case 'r':
      return isHidden(childOf(element, 'rPr'), context) ? [] : partsOf(children, context);
    case 'tr':
      return rowOf(descendants(children, 'tc').map((cell) => partsOf(cell.children, context)));
    case 'sdt':
      // A control that nobody filled in shows its prompt.
      return isOn(childOf(element, 'sdtPr'), 'showingPlcHdr') ? [] : partsOf(children, context);
    case 'altChunk':
      return take(context.embedded, attributes.id) ?? [];
    case 'OLEObject':
      return later(take(context.embedded, attributes.id) ?? []);
    case 'footnoteReference':
    case 'endnoteReference':
      return later(partsOf(take(context.notes, `${name} ${attributes.id}`)?.children ?? [], context));
    case 'txbxContent':
      return later(partsOf(children, context));
    case 'inline':
    case 'anchor':
    case 'shape':
      return [...later(largePictures(element, context.docx)), ...partsOf(children, context)];
    default:
      return CHARACTERS.has(name) ? [CHARACTERS.get(name) as string] : partsOf(children, context);
  }
}

/** Each is read once, however often it is referred to. */
function take<T>(from: Map<string, T>, id: string): T | undefined {
  const found = from.get(id);
  from.delete(id);
  return found;
}

function isHidden(run: XmlElement | undefined, { hiding, isStyleHidden }: Context): boolean {
  return isOn(run, 'vanish') ?? (isStyleHidden || hiding.has(childOf(run, 'rStyle')?.attributes.val));
}

/** A drawing states its size in EMU, and an older VML shape in points. */
function largePictures(drawing: XmlElement, docx: DocxPackage): Part[] {
  const { cx, cy } = childOf(drawing, 'extent')?.attributes ?? {};
  const points = (side: string): number =>
    Number(new RegExp(`(?:^|;)${side}:([\\d.]+)pt`).exec(drawing.attributes.style ?? '')?.[1]);
  const [width, height] = cx ? [Number(cx), Number(cy)] : [12_700 * points('width'), 12_700 * points('height')];
  if (!((width * height) / EMU_PER_CM ** 2 >= MIN_SCAN_SQUARE_CM)) return [];
  // Pictures inside a text box are found, with their own sizes, when the box is read.
  return descendants(drawing.children, 'blip', 'imagedata', 'txbxContent').flatMap(
    ({ attributes }) => docx.binary(docx.target(attributes.embed ?? attributes.id)) ?? [],
  );
}
