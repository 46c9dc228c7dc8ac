import type { Word } from '../pages/types.js';
import type { Glyph } from './glyphs.js';
import type { View } from './view.js';

/** A glyph as the reader sees it. */
type Letter = Word & Pick<Glyph, 'after'>;

/** The combining form of each accent that TeX and old printer drivers draw as a character of its own. */
const ACCENTS = new Map(
  Object.entries({ '´': 0x301, '`': 0x300, '¨': 0x308, '˜': 0x303, '~': 0x303, ˆ: 0x302, '^': 0x302, '¸': 0x327 }),
);

/** The words that glyphs spell, where they stand in a view. What lies off the page is left out. */
export function wordsOf(glyphs: Glyph[], view: View): Word[] {
  const letters = glyphs
    .map(({ text, x, y, advance, after, style }, order): Letter => {
      const [left, baseline] = view.point(x, y);
      const [right, size] = [left + advance / view.height, style.size / view.height];
      return { text, left, right, baseline, size, order, after, isArtifact: style.isArtifact };
    })
    .filter(({ left, right, baseline }) => right >= 0 && left <= view.width && baseline >= 0 && baseline <= 1);
  const words = joinFragments(joinLetters(withAccents(drawnOnce(letters)))).sort((a, b) => a.order - b.order);
  return words.map((word, order) => ({
    ...word,
    order,
    text: word.text.replace(/[ﬀ-ﬆ]/g, (each) => each.normalize('NFKC')).normalize(),
  }));
}

/** Bold type and shadows are often made by drawing the same text again, slightly offset. */
function drawnOnce(letters: Letter[]): Letter[] {
  const seen = new Map<string, Letter[]>();
  return letters.filter((letter, index) => {
    const { text, left, right, baseline, size } = letter;
    // The letters of a ligature all stand in one place.
    if (letters[index - 1]?.left === left && letters[index - 1].baseline === baseline && text === 'f') return true;
    const same = seen.get(text) ?? [];
    const reach = Math.min(0.15 * size, 0.5 * (right - left));
    if (
      same.some((other) => Math.abs(other.baseline - baseline) < 0.15 * size && Math.abs(other.left - left) < reach)
    ) {
      return false;
    }
    same.push(letter);
    seen.set(text, same);
    return true;
  });
}

function withAccents(letters: Letter[]): Letter[] {
  return letters.filter((accent, index) => {
    const mark = ACCENTS.get(accent.text);
    if (!mark) return true;
    const middle = (accent.left + accent.right) / 2;
    const base = letters.find(
      ({ text, left, right, baseline, size }) =>
        left < middle && middle < right && Math.abs(baseline - accent.baseline) < 0.5 * size && /[a-zı]/i.test(text),
    );
    if (!base) return true;
    base.text = base.text.replace('ı', 'i') + String.fromCodePoint(mark);
    // Stepping back and forth for the accent makes PDFium see spaces. A real one shows as a gap anyway.
    for (const each of [base, letters[index + 1] ?? base]) each.after = 'jump';
    return false;
  });
}

function adjoins(word: Word, next: Word, maxGap: number): boolean {
  const size = Math.max(word.size, next.size);
  return (
    Math.abs(next.baseline - word.baseline) < 0.3 * size &&
    next.left >= word.left - 0.1 * size &&
    next.left - word.right < maxGap * size
  );
}

function append(word: Word, next: Word): void {
  word.text += next.text;
  word.right = Math.max(word.right, next.right);
}

/** PDFium knows each font's spaces, so letters that it draws in a row with none between them may be wide apart. */
function joinLetters(letters: Letter[]): Letter[] {
  const words: Letter[] = [];
  for (const [index, letter] of letters.entries()) {
    const word = words.at(-1);
    const maxGap = !letter.after && letters[index - 1]?.order === letter.order - 1 ? 0.5 : 0.15;
    if (word && letter.after !== 'space' && adjoins(word, letter, maxGap)) append(word, letter);
    else words.push({ ...letter });
  }
  return words;
}

/** Some programs draw each font in a pass of its own, which leaves a word with one bold or accented letter in pieces. */
function joinFragments(fragments: Letter[]): Word[] {
  const words: Word[] = [];
  for (const fragment of fragments.toSorted(
    (a, b) => Math.round(2000 * (a.baseline - b.baseline)) || a.left - b.left,
  )) {
    const word = words.at(-1);
    const touches = word && fragment.after !== 'space' && Math.abs(fragment.left - word.right) < 0.08 * word.size;
    if (touches && adjoins(word, fragment, 1)) append(word, fragment);
    else words.push(fragment);
  }
  return words;
}
