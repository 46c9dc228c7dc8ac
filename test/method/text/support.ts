import { readText, textSettings } from '../../../lib/method/text/read.js';
import { loadBundledPack } from '../../../lib/use-cases/research/packs.js';

export const read = (text, language = 'es', settings = {}) =>
  readText(text, loadBundledPack(language), textSettings(settings));

/** All that a feature can see of a text. */
export const seen = (text, language = 'es', settings = {}) =>
  read(text, language, settings).words.map(({ start, end, ...word }) => word);

export const forms = (text, language = 'es', settings = {}) =>
  seen(text, language, settings)
    .map(({ form }) => form)
    .join(' ');

export const maskedSpans = (text, language = 'es', settings = {}) =>
  read(text, language, settings)
    .words.filter(({ masked }) => masked)
    .map(({ start, end }) => text.slice(start, end));
