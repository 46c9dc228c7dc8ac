export * from '../../method/report/words/model-card.js';
