export * from '../../documents/words/reasons.js';
