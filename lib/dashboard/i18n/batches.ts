export * from '../../documents/words/batches.js';
