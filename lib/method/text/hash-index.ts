/** FNV-1a over UTF-16 units, finished so that the high bits are well spread. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return combine(hash, text.length);
}

export function combine(first: number, second: number): number {
  const mixed = Math.imul(Math.imul(first ^ (first >>> 15), 0x9e3779b1) + second, 0x85ebca6b);
  return mixed ^ (mixed >>> 16);
}

/**
 * A sorted set of 32-bit hashes that is searched where it lies in the pack, so loading it costs nothing. Hashes with
 * the same high half `h` lie from `buckets[h]` to `buckets[h + 1]`, and only their low half is stored.
 */
export interface HashIndex {
  buckets: Uint32Array;
  lowHalves: Uint16Array;
}

/** The hash's position in the set, or -1. */
export function positionOf({ buckets, lowHalves }: HashIndex, hash: number): number {
  const low = hash & 0xffff;
  const end = buckets[(hash >>> 16) + 1];
  for (let at = buckets[hash >>> 16]; at < end; at++) if (lowHalves[at] === low) return at;
  return -1;
}
