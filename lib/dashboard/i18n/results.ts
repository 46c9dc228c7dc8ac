export * from '../../documents/words/results.js';
