import { rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { nodeBundle } from './bundle-options.js';

await rm('dist', { recursive: true, force: true });
await build({
  ...nodeBundle,
  entryPoints: [{ in: 'bin/veripol.ts', out: 'veripol' }, 'lib/offline/*-worker.ts'],
  entryNames: '[name]',
  chunkNames: 'chunks/[name]-[hash]',
  outdir: 'dist',
  splitting: true,
  external: ['tinypool'],
});
