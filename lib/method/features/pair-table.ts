/** Numbers pairs of integers in the order in which they first appear. A `Map` is several times slower and larger. */
export class PairTable {
  size = 0;
  /** Triples of first, second and one more than the id; open addressing. */
  private slots = new Int32Array(3 * 4096);
  private mask = 4095;

  idOf(first: number, second: number): number {
    const at = this.find(first, second);
    if (this.slots[at + 2] !== 0) return this.slots[at + 2] - 1;
    this.put(at, first, second, ++this.size);
    if (this.size * 2 > this.mask) this.grow();
    return this.size - 1;
  }

  private find(first: number, second: number): number {
    const { slots, mask } = this;
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let slot = (mixed ^ (mixed >>> 15)) & mask; ; slot = (slot + 1) & mask) {
      const at = slot * 3;
      if (slots[at + 2] === 0 || (slots[at] === first && slots[at + 1] === second)) return at;
    }
  }

  private put(at: number, first: number, second: number, stored: number): void {
    this.slots[at] = first;
    this.slots[at + 1] = second;
    this.slots[at + 2] = stored;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    for (let at = 0; at < old.length; at += 3) {
      if (old[at + 2] !== 0) this.put(this.find(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}
