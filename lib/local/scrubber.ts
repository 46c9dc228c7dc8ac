// LevelDB keeps what was overwritten or deleted until it is compacted. This compacts it after each erasure.
import { setTimeout as sleep } from 'node:timers/promises';
import type { ClassicLevel } from 'classic-level';

export type Level = ClassicLevel<string, unknown>;

/** Keys below and above all of dynalite's. */
const ENDS = ['\x00', '\x7f'];
/** Answers wait for compactions this long at most in one run of erasures, so that a large one is not slowed. */
const PATIENCE_MS = 3000;
/** One more compaction follows the last erasure, for what was deleted after it or was still being read. */
const QUIET_MS = 1000;

/**
 * A compaction leaves alone the files of the lowest level that nothing above them overlaps, and the log can be written
 * straight to that level. So the log is written out first, and then a file that spans all keys is merged down.
 */
export async function scrub(level: Level): Promise<void> {
  await level.compactRange(ENDS[0], ENDS[0]);
  await level.batch(ENDS.map((key) => ({ type: 'put', key, value: 0 })));
  await level.compactRange(ENDS[0], ENDS[1]);
  await level.batch(ENDS.map((key) => ({ type: 'del', key })));
}

export class Scrubber {
  readonly #level: Level;
  #latest: Promise<void> = Promise.resolve();
  #isQueued = false;
  #patience?: Promise<void>;
  #wait?: Promise<void>;

  constructor(level: Level) {
    this.#level = level;
  }

  /** What an answer should wait for, so that nothing is left when an erasure returns. */
  get wait(): Promise<void> | undefined {
    return this.#wait;
  }

  afterErasure(): void {
    this.#patience ??= sleep(PATIENCE_MS, undefined, { ref: false });
    const wait = Promise.race([this.#queue(), this.#patience]);
    this.#wait = wait;
    void wait
      .then(() => sleep(QUIET_MS, undefined, { ref: false }))
      .then(() => {
        if (this.#wait !== wait) return;
        [this.#patience, this.#wait] = [undefined, undefined];
        return this.#queue();
      });
  }

  /** Also clears what was deleted by other means than an erasure. */
  stop(): Promise<void> {
    this.#wait = undefined;
    return this.#queue();
  }

  /** Erasures that come during one compaction share the next. */
  #queue(): Promise<void> {
    if (this.#isQueued) return this.#latest;
    this.#isQueued = true;
    this.#latest = this.#latest
      .then(() => {
        this.#isQueued = false;
        return scrub(this.#level);
      })
      .catch((error: Error) => console.error(`Erased items may remain in the table's files: ${error.message}`));
    return this.#latest;
  }
}
