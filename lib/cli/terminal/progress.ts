import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  show(done: number, total: number): void;
  /** Takes the bar away before its end. */
  stop(): void;
}

/** The bar is drawn on stderr, and only if that is a terminal. */
export function progressBar(unit: string): Progress {
  const format = `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  return {
    show: (done, total) => {
      if (done >= total) bar.stop();
      else if (bar.isActive) bar.update(done);
      else bar.start(total, done);
    },
    stop: () => bar.stop(),
  };
}
