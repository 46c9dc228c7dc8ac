import { dossier } from '../../use-cases/models/dossier.js';
import { writeWhole } from '../../use-cases/research/output-file.js';
import { print } from '../terminal/output.js';
import { connectToCollection, type TargetOptions } from './connect.js';
import { type DocumentOptions, requireDocumentPath } from './document.js';

export async function write(options: TargetOptions & DocumentOptions): Promise<void> {
  const { backend, collection } = await connectToCollection(options);
  const { out = `dossier-${collection.name}.html`, language } = options;
  await requireDocumentPath(out);
  await writeWhole(out, await dossier(backend, collection, language));
  print(options, { out }, () => `Wrote ${out}. Its dashed boxes are for your unit to fill in.`);
}
