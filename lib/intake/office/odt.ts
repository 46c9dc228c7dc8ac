// https://docs.oasis-open.org/office/OpenDocument/v1.3/os/part3-schema/OpenDocument-v1.3-os-part3-schema.html
import { LIMITS } from '../files/limits.js';
import { Refusal } from '../files/refusal.js';
import { descendants, elementsNamed, parseXml, type XmlElement, type XmlNode } from '../files/xml.js';
import { unzip } from '../files/zip.js';
import { MIN_SCAN_SQUARE_CM, type OfficeDocument, type Part, rowOf } from './parts.js';

const ATTRIBUTES = [
  ...['name', 'style-name', 'parent-style-name', 'master-page-name', 'display', 'is-hidden', 'c'],
  ...['width', 'height', 'href', 'id', 'control', 'current-value'],
];
/** Deleted text, comments, a note's number, a picture's description, and the prompt of an empty field. */
const UNREAD = new Set(['tracked-changes', 'annotation', 'note-citation', 'title', 'desc', 'placeholder', 'forms']);
const CENTIMETRES: Record<string, number> = { cm: 1, mm: 0.1, in: 2.54, pt: 2.54 / 72 };

interface Context {
  /** Whether a style hides its text; undefined if it does not say. */
  hides(style: string | undefined): boolean | undefined;
  /** What was typed into the form controls, by their ids. */
  values: Map<string, string>;
  picture(name: string): Uint8Array | undefined;
  /** Inside a paragraph: what follows it, which is its frames and notes. */
  after?: Part[];
  isHidden?: boolean;
}

/** An OpenDocument text as it prints, with its tracked changes accepted. */
export function readOdt(bytes: Uint8Array): OfficeDocument {
  const parts = unzip(bytes, /^(content|styles|META-INF\/manifest)\.xml$/, LIMITS.xmlBytes);
  if (parts.get('META-INF/manifest.xml')?.includes('encryption-data')) throw Refusal.encrypted();
  const [content, shared] = ['content.xml', 'styles.xml'].map((name) =>
    parseXml(parts.get(name)?.toString() ?? '', { attributes: ATTRIBUTES }),
  );
  const [body] = descendants(content, 'body');
  const controls = descendants(descendants(body.children, 'forms'), 'textarea', 'text', 'formatted-text', 'combobox');
  let pictures: Map<string, Buffer> | undefined;
  const contextOf = (styles: XmlNode[]): Context => ({
    hides: hidingRule(descendants(styles, 'style')),
    values: new Map(controls.map(({ attributes }) => [attributes.id, attributes['current-value'] ?? ''])),
    picture(name) {
      pictures ??= unzip(bytes, /^(Pictures|media)\//, LIMITS.unzippedBytes);
      return pictures.get(name);
    },
  });
  return {
    parts: partsOf(body.children, contextOf([...shared, ...content])),
    header: partsOf(firstHeader(content, shared), contextOf(shared)),
  };
}

function hidingRule(styles: XmlElement[]): Context['hides'] {
  const byName = new Map(styles.map((style) => [style.attributes.name, style]));
  const hides = (name: string | undefined, depth = 0): boolean | undefined => {
    const style = byName.get(name ?? '');
    if (!style || depth > LIMITS.nesting) return undefined;
    const display = elementsNamed(style.children, 'text-properties')[0]?.attributes.display;
    return display ? display === 'none' : hides(style.attributes['parent-style-name'], depth + 1);
  };
  return hides;
}

/** The style of the first paragraph may name a page style; otherwise the page has the first one. */
function firstHeader(content: XmlNode[], shared: XmlNode[]): XmlNode[] {
  const [first] = descendants(descendants(content, 'body'), 'p', 'h', 'table');
  const style = descendants(content, 'style').find(
    ({ attributes }) => attributes.name === first?.attributes['style-name'],
  );
  const pages = descendants(shared, 'master-page');
  const page = pages.find(({ attributes }) => attributes.name === style?.attributes['master-page-name']) ?? pages[0];
  const [header] = ['header-first', 'header'].flatMap((name) => elementsNamed(page?.children ?? [], name));
  return header?.children ?? [];
}

function partsOf(nodes: XmlNode[], context: Context): Part[] {
  return nodes.flatMap((node) => {
    if (typeof node === 'string') return context.after && !context.isHidden ? node.replace(/[ \t\r\n]+/g, ' ') : [];
    const { display, 'is-hidden': isHidden } = node.attributes;
    return UNREAD.has(node.name) || display === 'none' || isHidden === 'true' ? [] : elementParts(node, context);
  });
}

function elementParts(element: XmlElement, context: Context): Part[] {
  const { name, attributes, children } = element;
  const styled = { ...context, isHidden: context.hides(attributes['style-name']) ?? context.isHidden };
  switch (name) {
    case 'p':
    case 'h': {
      const after: Part[] = [];
      const line = partsOf(children, { ...styled, after });
      return descendants(children, 'hidden-paragraph')[0]?.attributes['is-hidden'] === 'true'
        ? []
        : [...line, '\n', ...after];
    }
    case 'span':
      return partsOf(children, styled);
    case 's':
      return [' '.repeat(Math.min(Number(attributes.c) || 1, 100))];
    case 'tab':
      return ['\t'];
    case 'line-break':
      return ['\n'];
    case 'control':
      return [` ${context.values.get(attributes.control) ?? ''} `];
    case 'table-row':
      return rowOf(elementsNamed(children, 'table-cell').map((cell) => partsOf(cell.children, context)));
    case 'note':
    case 'frame':
    case 'custom-shape':
    case 'rect': {
      const parts = [...largePicture(element, context), ...partsOf(children, { ...context, after: undefined })];
      for (const part of parts) context.after?.push(part);
      return context.after ? [] : parts;
    }
    default:
      return partsOf(children, context);
  }
}

function largePicture({ attributes, children }: XmlElement, { picture }: Context): Part[] {
  const [width, height] = [attributes.width, attributes.height].map(
    (length = '') => Number.parseFloat(length) * CENTIMETRES[length.slice(-2)],
  );
  const [image] = elementsNamed(children, 'image');
  const bytes = image && width * height >= MIN_SCAN_SQUARE_CM && picture(image.attributes.href);
  return bytes ? [bytes] : [];
}
