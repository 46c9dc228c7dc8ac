/** A sentence as a code and the values to put in it, so that a page can word it in its reader's language. */
export interface Coded<Code extends string = string> {
  code: Code;
  values?: Record<string, string | number>;
}
