import { createHash } from 'node:crypto';

export function sha256(data: Uint8Array | string): string {
  return createHash('sha256').update(data).digest('hex');
}

/** A 128-bit opaque id that depends on every part, and on nothing else. */
export function opaqueId(...parts: unknown[]): string {
  return sha256(JSON.stringify(parts)).slice(0, 32);
}
