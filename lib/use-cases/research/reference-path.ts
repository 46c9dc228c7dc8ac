import { packagePath } from '../../package-path.js';

/** The VeriPol paper's published model. `tools/models/build-reference.ts` writes it. */
export const referenceModelPath = (): string => packagePath('layers', 'model', 'reference.json');
