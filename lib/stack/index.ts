export { loadConfig } from '../config/load.js';
export type { ConfigInput } from '../config/schema.js';
export { Veripol, type VeripolProps } from './veripol.js';
export { VeripolStack } from './veripol-stack.js';
