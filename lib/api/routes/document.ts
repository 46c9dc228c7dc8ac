import { z } from 'zod';
import { LOCALES, type Locale } from '../../i18n/locale.js';

export const languageQuery = (
  byDefault: string,
): z.ZodObject<{ language: z.ZodOptional<z.ZodEnum<{ [Code in Locale]: Code }>> }> =>
  z.object({ language: z.enum(LOCALES).optional().describe(`By default ${byDefault}.`) });

/** A document has styles and drawings of its own, and nothing else may run or load in it. */
export const htmlDocument = (html: string): Response =>
  new Response(html, {
    headers: {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': "sandbox; default-src 'none'; style-src 'unsafe-inline'",
    },
  });
