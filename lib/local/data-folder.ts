import { existsSync } from 'node:fs';
import { chmod, mkdir, readdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { InputError } from '../errors.js';
import { checkFormat, FORMAT } from '../store/clients/format.js';
import type { Resources } from '../store/services/backend.js';

export const DEFAULT_DATA_FOLDER = '.veripol';
export const DEMO_DATA_FOLDER = '.veripol-demo';

/** How other commands reach a running `veripol local`. */
export interface Running {
  /** The folder's real path, which a copy of the folder does not have. */
  root: string;
  pid: number;
  url: string;
  endpoint: string;
  secret: string;
  resources: Resources;
}

export class DataFolder {
  readonly root: string;

  constructor(root: string) {
    this.root = resolve(root);
  }

  path(name: 'format.json' | 'running.json' | 'objects' | 'table' | 'runtime' | 'functions.log'): string {
    return join(this.root, name);
  }

  /** Makes the folder, or checks that it is one of ours in a format that this release reads. */
  async open(): Promise<void> {
    await mkdir(this.root, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
      throw new InputError(`${this.root} cannot be used as a data folder (${error.code}).`);
    });
    const formatFile = this.path('format.json');
    if (existsSync(formatFile)) {
      const { format } = JSON.parse(await readFile(formatFile, 'utf8'));
      checkFormat(format, this.root);
    } else {
      const taken = (await readdir(this.root)).find((name) => ['objects', 'table', 'runtime'].includes(name));
      if (taken)
        throw new InputError(`${this.root} holds a "${taken}" that is not veripol's. Choose another with --data.`);
    }
    // A folder that someone made or copied beforehand may be open to others.
    await chmod(this.root, 0o700);
    await writeFile(`${formatFile}.new`, JSON.stringify({ format: FORMAT }));
    await rename(`${formatFile}.new`, formatFile);
  }

  /** Undefined after a clean stop. A kill can cut the file short, and then it reads as an empty object. */
  async readRunning(): Promise<Partial<Running> | undefined> {
    if (!existsSync(this.path('running.json'))) return undefined;
    return readFile(this.path('running.json'), 'utf8')
      .then(JSON.parse)
      .catch(() => ({}));
  }

  /** What `running.json` says, unless it was copied here from another folder. */
  async readOwnRunning(): Promise<Partial<Running> | undefined> {
    const running = await this.readRunning();
    return running && running.root === (await realpath(this.root)) ? running : undefined;
  }

  async writeRunning(running: Partial<Running>): Promise<void> {
    const contents = JSON.stringify({ format: FORMAT, root: await realpath(this.root), ...running });
    await writeFile(this.path('running.json'), contents, { mode: 0o600 });
  }

  removeRunning(): Promise<void> {
    return rm(this.path('running.json'), { force: true });
  }
}
