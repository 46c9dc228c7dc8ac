/** A list is written with spaces between its items, and `_` for a space inside one. */
export function words(list: string): string[] {
  return list
    .trim()
    .split(/\s+/)
    .map((word) => word.replaceAll('_', ' '));
}

/** `n.`, `nº` and `n°`, with what OCR makes of the small raised letter. */
export const NUMBER_SIGN = String.raw`n\.? ?(o|[*"'?%]{1,2}|[29](?= ?:))?`;
