import { en } from './samples/en.js';
import { es } from './samples/es.js';
import { it } from './samples/it.js';

export const SAMPLES = { es, it, en };

export const withoutMarks = (sample) => sample.replace(/[⟦⟧]/g, '');
export const markedIn = (sample) => [...sample.matchAll(/⟦([^⟧]*)⟧/g)].map(([, statement]) => statement).join(' ');

/** As a page of `width` characters would break it. */
export const wrapped = (text, width) =>
  text.replace(new RegExp(`(?![^\\n]{1,${width}}$)([^\\n]{1,${width}}) `, 'gm'), '$1\n');
