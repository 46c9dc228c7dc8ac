/** A line of a page. `top` and `size` are shares of the page's height. */
export interface Line {
  text: string;
  top: number;
  size: number;
  isArtifact: boolean;
}

/** Headers and footers lie within this share of the page from its edge. */
export const MARGIN = 0.15;
/** Word puts them within this share, which its body text does not reach. */
const OUTER_MARGIN = 0.065;
const PAGE_NUMBER = /^[-– ]*((p[aá]g(e|ina)?|p|hoja|folio|foglio)\.? *)?\d{1,3}( *(\/|of|de|di) *\d{1,3})?[-– ]*$/i;

const fromEdge = ({ top }: Line): number => Math.min(top, 1 - top);
const signature = ({ text, top }: Line): string => `${Math.round(top * 200)} ${text.trim().replace(/\d+/g, '#')}`;

/** The lines that are headers, footers and page numbers. */
export function furnitureOf(pages: Line[][]): Set<Line> {
  const pagesWith = new Map<string, number>();
  for (const page of pages) {
    for (const key of new Set(page.map(signature))) pagesWith.set(key, (pagesWith.get(key) ?? 0) + 1);
  }
  // The first page often has a header of its own, and odd and even pages may differ.
  const repeats = (line: Line): boolean => (pagesWith.get(signature(line)) ?? 0) >= Math.max(2, (pages.length - 1) / 2);
  return new Set(
    pages.flatMap((page) => {
      const footer = marginBlock(page, 'footer', repeats);
      const isHeader = pages.length === 1 && footer.length > 0 ? isLoneHeader(page) : repeats;
      const tagged = page.filter((line) => line.isArtifact && fromEdge(line) < MARGIN);
      return [...marginBlock(page, 'header', isHeader), ...footer, ...tagged];
    }),
  );
}

/** On a single page nothing repeats. If it has a footer, a first line that is no sentence is likely its header. */
function isLoneHeader(page: Line[]): (line: Line) => boolean {
  const top = page.reduce((highest, line) => Math.min(highest, line.top), 1);
  return (line) => page.length > 2 && line.top === top && !/[.,:;!?]\s*$/.test(line.text);
}

/** The lines from one edge up to a gap that sets them apart from the body, if all of them look like page furniture. */
function marginBlock(page: Line[], edge: 'header' | 'footer', isKnown: (line: Line) => boolean): Line[] {
  const inward = page.toSorted((a, b) => (edge === 'header' ? a.top - b.top : b.top - a.top));
  const gapAfter = (index: number): number =>
    index + 1 < inward.length
      ? Math.abs(inward[index + 1].top - inward[index].top) / inward[index].size
      : Number.POSITIVE_INFINITY;
  let length = 0;
  for (const [index, line] of inward.entries()) {
    if (fromEdge(line) > MARGIN || line.top < 0.5 !== (edge === 'header')) break;
    const isFarBelowBody = edge === 'footer' && gapAfter(index) > 6;
    const isPageNumber = PAGE_NUMBER.test(line.text.trim());
    if (!(isKnown(line) || isPageNumber || isFarBelowBody || fromEdge(line) < OUTER_MARGIN)) break;
    // The only line of a page is its body, unless other pages have it too.
    const isBody = index + 1 === inward.length && !isKnown(line);
    if (isPageNumber || (!isBody && gapAfter(index) > (isKnown(line) ? 1.5 : 2.5))) length = index + 1;
  }
  return inward.slice(0, length);
}
