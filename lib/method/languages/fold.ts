const NON_ASCII = /[^ -~]/;

export function removeAccents(text: string): string {
  return NON_ASCII.test(text) ? text.normalize('NFD').replace(/\p{M}/gu, '') : text;
}

/** The spelling under which words are compared when neither letter case nor accents may matter. */
export function fold(text: string): string {
  return removeAccents(text).toLowerCase();
}
