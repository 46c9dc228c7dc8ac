export * from '../../documents/words/fields.js';
