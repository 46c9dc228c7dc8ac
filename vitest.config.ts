import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { packagePath } from './lib/package-path.js';

export default defineConfig({
  // As in the build: fauxqs is imported by files that it does not export, and gets libsql in place of node:sqlite.
  resolve: {
    alias: {
      fauxqs: packagePath('node_modules', 'fauxqs', 'dist'),
      'node:sqlite': packagePath('lib', 'local', 'sqlite.ts'),
    },
  },
  // Its source maps name files that it does not ship, and Vite would warn of each.
  plugins: [
    { name: 'fauxqs-without-maps', load: (id) => (id.includes('/fauxqs/dist/') ? readFile(id, 'utf8') : null) },
  ],
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/global-setup.ts'],
    setupFiles: ['test/support/setup.ts'],
    server: { deps: { inline: ['fauxqs'] } },
    // One more than the cores, because a test of a stack spends much of its time waiting.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    // Files in one worker share their loaded modules: the AWS SDK and the language packs are slow to load.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});
