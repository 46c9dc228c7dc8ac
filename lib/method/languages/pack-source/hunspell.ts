interface Affix {
  isPrefix: boolean;
  strip: string;
  append: string;
  /** The flags of the word that this affix makes. */
  flags: string;
  condition: RegExp;
}

export interface Stem {
  word: string;
  flags: string;
}

/** Reads a Hunspell dictionary with one-character flags. Spell-checking libraries do not tell which affix made a form. */
export class Hunspell {
  readonly stems: Stem[];
  readonly #affixes = new Map<string, Affix[]>();

  constructor({ aff, dic }: { aff: Uint8Array; dic: Uint8Array }) {
    const lines = (bytes: Uint8Array): string[] => new TextDecoder().decode(bytes).trim().split(/\r?\n/);
    for (const [kind, flag, strip, added, condition] of lines(aff).map((line) => line.split(/\s+/))) {
      if (!/^[PS]FX$/.test(kind) || !condition) continue;
      const [append, flags = ''] = added.split('/');
      const isPrefix = kind === 'PFX';
      const affix = { isPrefix, strip: strip.replace(/^0$/, ''), append: append.replace(/^0$/, ''), flags };
      const affixes = this.#affixes.get(flag) ?? [];
      affixes.push({ ...affix, condition: new RegExp(isPrefix ? `^${condition}` : `${condition}$`) });
      this.#affixes.set(flag, affixes);
    }
    const listed = lines(dic)
      .slice(1)
      .map((line) => line.trim().split('/'));
    this.stems = listed.flatMap(([word, flags = '']) => this.#withPrefixes({ word, flags }));
  }

  /** The words that one of its suffix flags makes of a word. */
  suffixed(word: string, flag: string): Stem[] {
    return this.#matching(word, flag, false).map(({ strip, append, flags }) => ({
      word: word.slice(0, word.length - strip.length) + append,
      flags,
    }));
  }

  #withPrefixes(stem: Stem): Stem[] {
    const prefixes = [...stem.flags].flatMap((flag) => this.#matching(stem.word, flag, true));
    return [
      stem,
      ...prefixes.map(({ strip, append }) => ({ word: append + stem.word.slice(strip.length), flags: stem.flags })),
    ];
  }

  #matching(word: string, flag: string, isPrefix: boolean): Affix[] {
    const fits = ({ strip, condition }: Affix): boolean =>
      condition.test(word) && (isPrefix ? word.startsWith(strip) : word.endsWith(strip));
    return (this.#affixes.get(flag) ?? []).filter((affix) => affix.isPrefix === isPrefix && fits(affix));
  }
}
