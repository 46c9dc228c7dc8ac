import type { BuildOptions } from 'esbuild';

/** What every bundle that runs on Node shares. */
export const nodeBundle = {
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  mainFields: ['module', 'main'],
  // The AWS SDK warns on Node 20 about its own later versions, which a bundle never gets.
  define: {
    'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"',
    // Tesseract's loader names the folder of its WebAssembly even when it is handed the bytes.
    __dirname: 'import.meta.dirname',
  },
  logLevel: 'warning',
  // CommonJS dependencies call `require` for Node's own modules, which an ES module does not have.
  banner: { js: "import{createRequire as __require_}from'node:module';const require=__require_(import.meta.url);" },
} satisfies BuildOptions;
