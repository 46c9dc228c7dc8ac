import { XMLParser } from 'fast-xml-parser';
import { LIMITS } from './limits.js';
import { Refusal, refuseAbove } from './refusal.js';

export interface XmlElement {
  name: string;
  attributes: Record<string, string>;
  children: XmlNode[];
}
export type XmlNode = XmlElement | string;

/** The parser's own shape: one key for the tag or `#text`, and `:@` for the attributes. */
type Parsed = Record<string, unknown>;

/**
 * The top-level nodes of a document, with all attributes or only the named ones. No DTD is loaded, and a document that
 * declares entities is refused.
 */
export function parseXml(xml: string, { attributes }: { attributes: true | string[] }): XmlNode[] {
  refuseAbove(LIMITS.xmlBytes, xml.length, 'characters of XML');
  const nodes = xml.split(attributes === true ? /[<=]/ : '<', LIMITS.xmlNodes + 2).length - 1;
  refuseAbove(LIMITS.xmlNodes, nodes, 'XML tags and attributes');
  if (xml.includes('<!ENTITY')) throw new Refusal('unsupported-format', { code: 'xml-entities' });
  const parser = new XMLParser({
    preserveOrder: true,
    ignoreAttributes: attributes === true ? false : (name) => !attributes.includes(name),
    attributeNamePrefix: '',
    removeNSPrefix: true,
    parseTagValue: false,
    trimValues: false,
    // Without it, numeric references such as &#233; stay undecoded.
    htmlEntities: true,
    maxNestedTags: LIMITS.nesting,
  });
  return parser.parse(xml, true).map(toNode);
}

function toNode({ ':@': attributes = {}, ...content }: Parsed): XmlNode {
  const [[name, value]] = Object.entries(content);
  if (name === '#text') return String(value);
  return { name, attributes: attributes as Record<string, string>, children: (value as Parsed[]).map(toNode) };
}

export function elementsNamed(nodes: XmlNode[], name: string): XmlElement[] {
  return nodes.filter((node): node is XmlElement => typeof node !== 'string' && node.name === name);
}

/** The elements of these names at any depth, but not those inside another of them. */
export function descendants(nodes: XmlNode[], ...names: string[]): XmlElement[] {
  const found: XmlElement[] = [];
  const visit = (node: XmlNode): void => {
    if (typeof node === 'string') return;
    if (names.includes(node.name)) found.push(node);
    else node.children.forEach(visit);
  };
  nodes.forEach(visit);
  return found;
}

/** An element's text, without that of the elements inside it. */
export function ownText({ children }: XmlElement): string {
  return children.filter((child) => typeof child === 'string').join('');
}
