// The parts of a DOCX and how they refer to each other.
import { posix } from 'node:path';
import { LIMITS } from '../files/limits.js';
import { descendants, elementsNamed, parseXml, type XmlElement, type XmlNode } from '../files/xml.js';
import { unzip } from '../files/zip.js';

const ATTRIBUTES = ['val', 'id', 'embed', 'type', 'styleId', 'cx', 'cy', 'style', 'Id', 'Target'];
const MAIN = /^word\/document\d*\.xml$/;

export class DocxPackage {
  readonly body: XmlNode[];
  readonly #bytes: Uint8Array;
  readonly #parts: Map<string, Buffer>;
  readonly #links: Record<string, string>[];
  #others?: Map<string, Buffer>;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    const wanted = /^word\/(_rels\/)?(document|styles|footnotes|endnotes|header)\d*\.xml(\.rels)?$/;
    this.#parts = unzip(bytes, wanted, LIMITS.xmlBytes);
    const main = [...this.#parts.keys()].find((name) => MAIN.test(name));
    if (!main) throw new Error('The package has no main part.');
    this.body = this.xml(main);
    const links = descendants(this.xml(`word/_rels/${posix.basename(main)}.rels`), 'Relationship');
    this.#links = links.map(({ attributes }) => attributes);
  }

  /** Empty if there is no such part, or if it lacks a word that it must hold to matter. */
  xml(name = '', mustHold = ''): XmlNode[] {
    const part = this.#parts.get(name);
    return part?.includes(mustHold) ? parseXml(part.toString(), { attributes: ATTRIBUTES }) : [];
  }

  /** The name of the part that the body refers to by an id. */
  target(id: string): string | undefined {
    const target = this.#links.find(({ Id }) => Id === id)?.Target;
    return target && posix.resolve('/word', target).slice(1);
  }

  /** A picture or an embedded document. These are unzipped only if the body needs one. */
  binary(name = ''): Buffer | undefined {
    this.#others ??= unzip(this.#bytes, /./, LIMITS.unzippedBytes);
    return this.#others.get(name);
  }
}

export const childOf = (parent: XmlElement | undefined, name: string): XmlElement | undefined =>
  parent && elementsNamed(parent.children, name)[0];

/** An on-off property is on unless its value says otherwise. Undefined if it is not there. */
export function isOn(properties: XmlElement | undefined, name: string): boolean | undefined {
  const property = childOf(properties, name);
  return property && !['0', 'false', 'off'].includes(property.attributes.val);
}

/** The ids of the styles that hide their text, by themselves or through those that they are based on. */
export function hidingStyles(docx: DocxPackage): Set<string | undefined> {
  const styles = descendants(docx.xml('word/styles.xml', 'vanish'), 'style');
  const byId = new Map(styles.map((style) => [style.attributes.styleId, style]));
  const hides = (style: XmlElement | undefined, depth: number): boolean =>
    !!style &&
    depth < LIMITS.nesting &&
    (isOn(childOf(style, 'rPr'), 'vanish') ??
      hides(byId.get(childOf(style, 'basedOn')?.attributes.val ?? ''), depth + 1));
  return new Set([...byId.keys()].filter((id) => hides(byId.get(id), 0)));
}
