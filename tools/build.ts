import { readdir, rm } from 'node:fs/promises';
import { build } from 'esbuild';
import { nodeBundle } from './bundle-options.js';

await rm('dist', { recursive: true, force: true });
const workers = (await readdir('lib', { recursive: true })).filter((file) => file.endsWith('-worker.ts'));
await build({
  ...nodeBundle,
  entryPoints: [{ in: 'bin/veripol.ts', out: 'veripol' }, ...workers.map((file) => `lib/${file}`)],
  entryNames: '[name]',
  chunkNames: 'chunks/[name]-[hash]',
  outdir: 'dist',
  splitting: true,
  external: ['tinypool'],
});
