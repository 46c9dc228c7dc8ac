import type { Page } from './types.js';

/** Type of this size would be 25 points on A4: the picture shows a part of a page, whose edges are no margins. */
const MAX_PAGE_TYPE = 0.03;

/** The content of a picture that stands alone. */
export function asPage(content: Page): Page {
  const { words } = content;
  if (!(words[words.length >> 1]?.size > MAX_PAGE_TYPE)) return content;
  return placed(content, { left: 0, top: 0.25, height: 0.5 });
}

/** A picture's content, moved to where the picture stands on a page. */
export function placed({ words, gaps }: Page, { left, top, height }: Record<'left' | 'top' | 'height', number>): Page {
  return {
    words: words.map((word) => ({
      ...word,
      left: left + word.left * height,
      right: left + word.right * height,
      baseline: top + word.baseline * height,
      size: word.size * height,
    })),
    gaps: gaps.map((gap) => ({ ...gap, top: top + gap.top * height })),
  };
}
