export * from '../../documents/words/pilot.js';
