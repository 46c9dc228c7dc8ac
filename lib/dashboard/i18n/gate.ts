export * from '../../documents/words/gate.js';
