export type { ConfigInput } from '../records/config.js';
export { loadConfig } from '../records/load-config.js';
export { Veripol, type VeripolProps } from './veripol.js';
export { VeripolStack } from './veripol-stack.js';
