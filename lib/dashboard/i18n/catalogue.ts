export * from '../../i18n/catalogue.js';
