import { build, type Metafile } from 'esbuild';

const ENTRIES = ['index.html', 'icon.svg', 'main.tsx', 'styles/style.css'];

export async function buildDashboard(outdir: string): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: ENTRIES.map((file) => `lib/dashboard/${file}`),
    entryNames: '[name]',
    outdir,
    bundle: true,
    format: 'esm',
    target: ['chrome117', 'firefox121', 'safari17'],
    minify: true,
    charset: 'utf8',
    loader: { '.html': 'copy', '.svg': 'copy' },
    logLevel: 'warning',
    metafile: true,
  });
  return metafile;
}
