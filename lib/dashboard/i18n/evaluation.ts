export * from '../../method/report/words/evaluation.js';
