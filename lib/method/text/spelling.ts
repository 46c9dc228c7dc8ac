import { removeAccents } from '../languages/fold.js';
import type { LanguageRules } from '../languages/pack-rules.js';
import type { Lexicon } from './lexicon.js';
import type { Entry } from './pack-format.js';

const MAX_WORD_LENGTH = 24;
export const CLITIC_CLASSES: Record<string, string> = { F: 'VERB:Fin+', I: 'VERB:Inf+', G: 'VERB:Ger+' };
const PLAIN = /^[!-_a-~]*$/;

/** One spelling for what only looks different: composed accents, ligatures, kinds of quotes, invisible characters. */
export function normalise(raw: string): string {
  if (PLAIN.test(raw)) return raw;
  const visible = raw
    .replace(/\p{Cf}|\ufe0f/gu, '')
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/[‐‑]/g, '-')
    .replace(/(?<=^n)\.?[º°]/i, 'º');
  // Compatibility forms would turn "nº" into the negation "no".
  return visible.replace(/[^ºª]+/g, (run) => run.normalize('NFKC')) || raw;
}

export interface Spelling {
  form: string;
  entry?: Entry;
  /** The class that the spelling leaves no doubt about. */
  className?: string;
}

/** Finds a lower-case word in the lexicon, even without its accents or with pronouns joined to it. */
export class Speller {
  readonly #lexicon: Lexicon;
  readonly #accents: Map<string, string>;
  readonly #clitics?: RegExp;

  constructor(lexicon: Lexicon, { accents, clitics }: LanguageRules) {
    this.#lexicon = lexicon;
    this.#accents = new Map(Object.entries(accents));
    this.#clitics = clitics ? new RegExp(`^(${clitics})$`) : undefined;
  }

  find(form: string): Spelling {
    const entry = this.#lexicon.get('word', form);
    if (form.length > MAX_WORD_LENGTH) return { form, entry };
    if (entry && !entry.uncommon) {
      // The dictionary lists "dámelo" whole, and says nothing about it.
      const verb = entry.kinds === 'X' && !entry.lemmas ? this.#verbWithClitics(form) : undefined;
      return verb?.className ? verb : { form, entry };
    }
    // Italian typists write an apostrophe for a final accent.
    const restored = this.#withAccents(removeAccents(form).replace(/(?<=[aeiou])'$/, ''));
    if (restored) return { form: restored, entry: this.#lexicon.get('word', restored) };
    return this.#verbWithClitics(form) ?? { form, entry };
  }

  #withAccents(word: string, mayAddAnother = true): string | undefined {
    for (let at = 0; at < word.length; at++) {
      for (const letter of this.#accents.get(word[at]) ?? '') {
        const changed = word.slice(0, at) + letter + word.slice(at + 1);
        if (this.#lexicon.isCommon(changed)) return changed;
        // Only ñ shares a word with another accent.
        const twice = mayAddAnother && letter === 'ñ' && this.#withAccents(changed, false);
        if (twice) return twice;
      }
    }
    return undefined;
  }

  /** `dámelo` is `da` with `me` and `lo`; Italian `dirlo` drops the last letter of `dire`. */
  #verbWithClitics(form: string): Spelling | undefined {
    for (let cut = form.length - 2; cut >= Math.max(2, form.length - 6); cut--) {
      if (!this.#clitics?.test(form.slice(cut))) continue;
      const stem = removeAccents(form.slice(0, cut));
      for (const verb of stem.endsWith('r') ? [stem, `${stem}e`, `${stem}re`] : [stem]) {
        const { kinds = '', lemmas } = this.#lexicon.get('word', verb) ?? {};
        const kind = kinds.match(/[IG]/)?.[0] ?? (verb === stem && kinds.match(/F/)?.[0]);
        if (!kind || !lemmas?.VERB) continue;
        const [strip, append] = lemmas.VERB;
        const entry: Entry = {
          kinds: `+${kind}`,
          lemmas: { VERB: [form.length, verb.slice(0, verb.length - strip) + append] },
        };
        // Without a written accent, an imperative with a clitic could be a name, such as "Vitale".
        const isDoubtful = kind === 'F' && form === removeAccents(form);
        return isDoubtful
          ? { form, entry: { ...entry, uncommon: true } }
          : { form, entry, className: CLITIC_CLASSES[kind] };
      }
    }
    return undefined;
  }
}
