import type { BuildOptions } from 'esbuild';

/** What every bundle that runs on Node shares. */
export const nodeBundle = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  mainFields: ['module', 'main'],
  logLevel: 'warning',
  // CommonJS dependencies call `require` for Node's own modules, which an ES module does not have.
  banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
} satisfies BuildOptions;
