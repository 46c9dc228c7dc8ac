import { build, type Metafile } from 'esbuild';

export async function buildDashboard(outdir: string): Promise<Metafile> {
  const entryPoints = ['lib/dashboard/index.html'];
  return (await build({ entryPoints, outdir, loader: { '.html': 'copy' }, metafile: true })).metafile;
}
