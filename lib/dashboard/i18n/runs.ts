export * from '../../documents/words/runs.js';
