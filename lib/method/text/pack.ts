import { sha256 } from '../../digest.js';
import { InputError } from '../../errors.js';
import type { LanguageRules, WordClass } from '../languages/pack-rules.js';
import type { Language } from '../languages/register.js';
import { Lexicon } from './lexicon.js';
import {
  ARRAY_TYPES,
  aligned,
  FORMAT_VERSION,
  MAGIC,
  type PackArrays,
  type PackHeader,
  PREFIX_BYTES,
} from './pack-format.js';
import { Vocabulary } from './vocabulary.js';

/** A tagger, a lemmatiser and the word lists of one language. */
export interface LanguagePack {
  language: Language;
  /** The SHA-256 of the pack's file, in hex. */
  checksum: string;
  classes: WordClass[];
  rules: LanguageRules;
  arrays: PackArrays;
  lexicon: Lexicon;
  vocabulary: Vocabulary;
  stopWords: Set<string>;
}

export function decodePack(file: Uint8Array): LanguagePack {
  // The arrays are views of the file, which needs them aligned.
  const bytes = file.byteOffset % 4 === 0 ? file : new Uint8Array(file);
  const { header, end } = readHeader(bytes);
  const { language, classes, rules } = header;
  const arrays = readArrays(bytes, aligned(end), header);
  const lexicon = new Lexicon(arrays);
  return {
    language,
    checksum: sha256(bytes),
    classes,
    rules,
    arrays,
    lexicon,
    vocabulary: new Vocabulary(lexicon, header),
    stopWords: new Set(rules.stopWords),
  };
}

const damaged = (): InputError => new InputError('The language pack is damaged. Install or copy it again.');

function readHeader(bytes: Uint8Array): { header: PackHeader; end: number } {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < PREFIX_BYTES || buffer.toString('latin1', 0, 4) !== MAGIC)
    throw new InputError('This is not a language pack.');
  const version = buffer.readUInt32LE(4);
  if (version !== FORMAT_VERSION) {
    throw new InputError(
      `The language pack has format ${version}, and this veripol reads format ${FORMAT_VERSION}. Upgrade veripol.`,
    );
  }
  const end = PREFIX_BYTES + buffer.readUInt32LE(8);
  try {
    return { header: JSON.parse(buffer.toString('utf8', PREFIX_BYTES, end)), end };
  } catch {
    throw damaged();
  }
}

function readArrays(bytes: Uint8Array, start: number, { lengths }: PackHeader): PackArrays {
  let offset = start;
  const arrays = Object.entries(ARRAY_TYPES).map(([name, Type]) => {
    const length = lengths[name as keyof PackArrays];
    const at = offset;
    offset += aligned(length * Type.BYTES_PER_ELEMENT);
    if (!(offset <= bytes.length)) throw damaged();
    return [name, new Type(bytes.buffer as ArrayBuffer, bytes.byteOffset + at, length)];
  });
  return Object.fromEntries(arrays);
}

/** Wraps work that depends only on the pack, such as compiling its patterns, so that it is done once for each. */
export function oncePerPack<T>(prepare: (pack: LanguagePack) => T): (pack: LanguagePack) => T {
  const prepared = new WeakMap<LanguagePack, T>();
  return (pack) => {
    if (!prepared.has(pack)) prepared.set(pack, prepare(pack));
    return prepared.get(pack) as T;
  };
}
