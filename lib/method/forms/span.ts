/** UTF-16 offsets into the original text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

export interface Block extends Span {
  isRead: boolean;
}

/** A text as read and unread blocks in turn, to show to a person. Bullets and spacing make no block of their own. */
export function blocksOf(text: string, read: Span[]): Block[] {
  const blocks: Block[] = [];
  const addUnread = (start: number, end: number): void => {
    if (/\p{L}/u.test(text.slice(start, end))) blocks.push({ start, end, isRead: false });
  };
  for (const { start, end } of read) {
    addUnread(blocks.at(-1)?.end ?? 0, start);
    const last = blocks.at(-1);
    if (last?.isRead) last.end = end;
    else blocks.push({ start, end, isRead: true });
  }
  addUnread(blocks.at(-1)?.end ?? 0, text.length);
  return blocks;
}

/** The parts of a span that lie outside some others, which are in order. */
export function without<Part extends Span>(span: Part, holes: Span[]): Part[] {
  const parts: Part[] = [];
  let { start } = span;
  for (const hole of holes.filter((each) => each.start < span.end && each.end > span.start)) {
    if (hole.start > start) parts.push({ ...span, start, end: hole.start });
    start = hole.end;
  }
  return start < span.end ? [...parts, { ...span, start }] : parts;
}
