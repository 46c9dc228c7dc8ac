import { cp } from 'node:fs/promises';

export async function buildDashboard(outdir: string): Promise<void> {
  await cp('lib/dashboard/index.html', `${outdir}/index.html`);
}
