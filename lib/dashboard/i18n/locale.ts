export * from '../../i18n/locale.js';
