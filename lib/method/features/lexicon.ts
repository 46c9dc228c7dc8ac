import type { Lexeme } from './passage.js';

/** Numbers the distinct words of a corpus. */
export class Lexicon {
  readonly lexemes: Lexeme[] = [];
  private readonly idsByForm = new Map<string, number[]>();

  encode(words: Lexeme[]): Int32Array {
    const ids = new Int32Array(words.length);
    for (let i = 0; i < words.length; i++) ids[i] = this.idOf(words[i]);
    return ids;
  }

  private idOf({ form, lemma, tag, masked, punctuation, stop }: Lexeme): number {
    const ids = this.idsByForm.get(form) ?? [];
    for (const id of ids) {
      const known = this.lexemes[id];
      if (known.tag === tag && known.lemma === lemma && known.punctuation === punctuation) return id;
    }
    this.idsByForm.set(form, [...ids, this.lexemes.length]);
    return this.lexemes.push({ form, lemma, tag, masked, punctuation, stop }) - 1;
  }
}
