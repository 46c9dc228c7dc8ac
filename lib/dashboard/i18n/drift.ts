export * from '../../documents/words/drift.js';
