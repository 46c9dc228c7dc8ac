import type { Language } from '../../languages/register.js';
import { en } from './en.js';
import { es } from './es.js';
import { it } from './it.js';
import type { Wordings } from './wordings.js';

export const WORDINGS: Record<Language, Wordings> = { es, it, en };
