export { loadConfig } from '../intake/config-file.js';
export type { ConfigInput } from '../records/config.js';
export { Veripol, type VeripolProps } from './veripol.js';
export { VeripolStack } from './veripol-stack.js';
