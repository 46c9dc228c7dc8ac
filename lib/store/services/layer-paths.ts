import type { Language } from '../../method/languages/register.js';

/** Where things lie inside the layers. Lambda unpacks every layer of a function into one folder. */
export const LAYER_PATH = {
  settings: 'settings.json',
  model: (checksum: string): string => `models/${checksum}.model`,
  pack: (language: Language): string => `${language}.pack`,
};
