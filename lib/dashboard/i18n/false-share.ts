export * from '../../method/report/words/false-share.js';
