/** UTF-16 offsets into the original text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}
