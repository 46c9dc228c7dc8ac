// The libraries that turn RTF into text keep hidden and deleted words, so only the tokens come from one.
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { Tokenize } from 'rtf-stream-parser';
import { decodeText } from '../files/decode.js';
import { MIN_SCAN_SQUARE_CM, type OfficeDocument, type Part } from './parts.js';

const TOKEN = { groupStart: 0, groupEnd: 1, control: 2, text: 3 };
const TWIPS_PER_CM = 567;

/** Groups that hold no text of the page. So does any other that starts with `\*`, but for those that `control` knows. */
const UNREAD = /^(fonttbl|colortbl|stylesheet|info|footer[lrf]?|headerl|fldinst|nonshppict|shprslt|sp|xe|tc|pntext)$/;
const READ_THOUGH_OPTIONAL = /^(shpinst|shppict|footnote|do)$/;
const CHARACTERS = new Map(
  Object.entries({
    ...{ line: '\n', tab: '\t', cell: '\t', nestcell: '\t', '~': ' ', _: '-', '\\': '\\', '{': '{', '}': '}' },
    ...{ emdash: '—', endash: '–', emspace: ' ', enspace: ' ', bullet: '•' },
    ...{ lquote: '‘', rquote: '’', ldblquote: '“', rdblquote: '”' },
  }),
);

interface Token {
  type: number;
  word?: string;
  param?: number;
  data?: Buffer;
}

/** The state of an RTF group, which lasts until its closing brace. */
interface Group {
  /** Where its text goes; nowhere if undefined. */
  into?: Part[];
  isOptional?: boolean;
  isHidden?: boolean;
  isDeleted?: boolean;
  /** How many characters follow each `\u` for readers that know no Unicode. */
  fallback: number;
  picture?: { sizes: Record<string, number>; chunks: Buffer[] };
}

class RtfReader {
  readonly body: Part[] = [];
  readonly headers = new Map<string, Part[]>();
  readonly groups: Group[] = [{ into: this.body, fallback: 1 }];
  hasTitlePage = false;
  /** The text boxes, notes and pictures of the paragraph being read, which follow it. */
  #after: Part[][] = [];
  #encoding = 'windows-1252';
  #toSkip = 0;

  take({ type, word = '', param, data }: Token): void {
    const group = this.groups[this.groups.length - 1];
    if (type === TOKEN.groupStart) this.groups.push({ ...group, isOptional: false });
    else if (type === TOKEN.groupEnd) this.#close(group);
    else if (!data) this.#control(group, word, param);
    else if (group.picture) group.picture.chunks.push(word === 'bin' ? data : Buffer.from(data.toString(), 'hex'));
    else if (word !== 'bin') {
      const skipped = Math.min(this.#toSkip, data.length);
      this.#toSkip -= skipped;
      // Word escapes every accent. A program that fills in a template may leave them bare, in its own encoding.
      const isBare = type === TOKEN.text && !isAscii(data);
      const rest = data.subarray(skipped);
      if (group.into) this.#write(group, isBare ? decodeText(rest) : iconv.decode(rest, this.#encoding));
    }
  }

  endParagraph(): void {
    this.body.push('\n');
    for (const part of this.#after.splice(0).flatMap((aside) => [...aside, '\n'])) this.body.push(part);
  }

  #write({ into, isHidden, isDeleted }: Group, text: string): void {
    if (!isHidden && !isDeleted) into?.push(text);
  }

  #control(group: Group, word: string, param: number | undefined): void {
    if (UNREAD.test(word) || (group.isOptional && !READ_THOUGH_OPTIONAL.test(word))) group.into = undefined;
    if (group.picture && !group.into) group.picture = undefined;
    group.isOptional = word === '*';
    if (group.picture) group.picture.sizes[word] = param ?? 0;
    else if (CHARACTERS.has(word)) this.#write(group, CHARACTERS.get(word) as string);
    else if (/^(par|row|sect|page|\r|\n)$/.test(word)) {
      if (group.into?.at(-1) === '\t') group.into.pop();
      if (group.into === this.body) this.endParagraph();
      else group.into?.push('\n');
    } else if (word === 'u') {
      this.#write(group, String.fromCharCode(param ?? 0));
      this.#toSkip = group.fallback;
    } else if (word === 'uc') group.fallback = param ?? 1;
    else if (word === 'v') group.isHidden = param !== 0;
    else if (word === 'deleted') group.isDeleted = param !== 0;
    else if (word === 'plain') Object.assign(group, { isHidden: false, isDeleted: false });
    else if (word === 'ansicpg' && iconv.encodingExists(`cp${param}`)) this.#encoding = `cp${param}`;
    else if (word === 'mac') this.#encoding = 'macintosh';
    else if (word === 'titlepg') this.hasTitlePage = true;
    else if (group.into) this.#redirect(group, word);
  }

  #redirect(group: Group, word: string): void {
    if (word === 'pict') group.picture = { sizes: {}, chunks: [] };
    else if (/^header[rf]?$/.test(word)) {
      const kind = word === 'headerf' ? 'first' : 'default';
      group.into = this.headers.has(kind) ? undefined : [];
      if (group.into) this.headers.set(kind, group.into);
    } else if (/^(footnote|shptxt|dptxbxtext)$/.test(word) && group.into === this.body) {
      group.into = [];
      this.#after.push(group.into);
    }
  }

  #close({ picture, into }: Group): void {
    this.#toSkip = 0;
    if (this.groups.length > 1) this.groups.pop();
    if (!picture || picture === this.groups[this.groups.length - 1].picture) return;
    const { picwgoal, pichgoal, picscalex = 100, picscaley = 100 } = picture.sizes;
    const area = (picwgoal * pichgoal * picscalex * picscaley) / (100 * TWIPS_PER_CM) ** 2;
    if (area >= MIN_SCAN_SQUARE_CM) into?.push(Buffer.concat(picture.chunks));
  }
}

/** An RTF document as it prints, with its tracked changes accepted. */
export async function readRtf(bytes: Uint8Array): Promise<OfficeDocument> {
  const reader = new RtfReader();
  // The tokenizer copies a run of text again at each line's end, which for a picture's thousands of lines takes minutes.
  const source = Buffer.from(bytes).toString('latin1');
  const rtf = source.slice(source.indexOf('{'), source.lastIndexOf('}') + 1);
  const joined = /\\bin\d/.test(rtf) ? rtf : rtf.replace(/(?<=[\da-f]{32})\r?\n/gi, '');
  for await (const token of new Tokenize().end(Buffer.from(joined, 'latin1'))) reader.take(token);
  if (reader.groups.length > 1 || !rtf) throw new Error('The file is cut short.');
  reader.endParagraph();
  const { body, headers, hasTitlePage } = reader;
  return { parts: body, header: headers.get(hasTitlePage ? 'first' : 'default') ?? [] };
}
