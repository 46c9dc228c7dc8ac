export * from '../../method/report/words/model-sentences.js';
