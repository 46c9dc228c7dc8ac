import { readFileSync } from 'node:fs';
import type { MaskRule } from '../pack-rules.js';
import { words } from '../words.js';

/** The lines of a text file under `languages/`, without its comments. */
export function readLines(name: string): string[] {
  const lines = readFileSync(new URL(`../${name}.txt`, import.meta.url), 'utf8').split('\n');
  return lines.filter((line) => line !== '' && !line.startsWith('#'));
}

export const readList = (name: string): string[] => readLines(name).flatMap(words);

/** The countries of the world, as the Unicode locale data in Node names them. */
export function countries(language: string): string[] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  // Codes from X on, and a few others, are not countries but the likes of "Unknown Region".
  const codes = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => !/^(X[^K]|ZZ|QO|EZ|EU|UN)/.test(code));
  return [...new Set(codes.flatMap((code) => names.of(code)?.replace(/ \(.*/, '') ?? []))];
}

export const NAME_PARTICLES = words("de del di da dal della dei degli d' dos van von der den bin ben ibn abu");

const NUMBER_SIGN = String.raw`(?:(?:nº|n\.|nr\.?|num\.?|numero|number|no\.?|#) )?`;
const NOT_A_PLATE = '(?!hrs|kms|mts|cms|pts|lbs|mph|kwh|kgs)';
/** Groups of digits, with the hyphens and brackets that the tokeniser leaves between them. */
const digits = (least: number): string => String.raw`\d(?:(?:[ .-]| - | \) )?\d){${least - 1},23} `;

/**
 * Identifiers, known by their shape or by the word before them, and house numbers. `cues` are the words that announce
 * an identifier, `links` those that may stand between, and `units` those that make a number an amount.
 */
export function identifierRules({ cues, links, units }: Record<'cues' | 'links' | 'units', string>): MaskRule[] {
  const byShape = (match: string, before?: string): MaskRule => ({ triggers: ['#'], match, before });
  const codePart = String.raw`(?:(?=\S*\d)[a-z\d./-]+|[bcdfghjklmnpqrstvwxz]{1,3}) `;
  return [
    // A telephone number, an IMEI or a card; not a date, a range of years or a large amount.
    byShape(
      String.raw`(?!\d\d?[.-]\d\d?[.-](?:19|20)\d\d |\d{4}-\d\d-\d\d |(?:(?:19|20)\d\d[ -]){2}|\d{1,3}(?:[. ]\d{3})*[. ]000 )${digits(9)}(?!${units} )`,
      String.raw`(?:\( )?(?:\+ )?`,
    ),
    // IBAN
    byShape(String.raw`[a-z]{2}\d\d(?: ?[a-z]{4})?(?:(?: |-| - )?[a-z]?\d){10,30} `),
    // DNI and NIE
    byShape(String.raw`(?:\d\d\.?\d{3}\.?\d{3}|[xyz]\d{7})(?: - | )?[a-z] `),
    byShape(String.raw`\d\.?\d{3}\.?\d{3}(?: - | )?[a-z] `, '[xyz] (?:- )?'),
    // Codice fiscale, passports and serial numbers
    byShape(String.raw`(?=(?:[a-z]*\d){6})(?=\S*[a-z])(?!\d+${units} )[a-z\d]{8,} `),
    // Number plates of Spain, Italy and Britain
    byShape(String.raw`\d{4}(?: - | )?${NOT_A_PLATE}[bcdfghjklmnprstvwxyz]{3} `),
    byShape(String.raw`[a-z]{2}\d{3}[a-z]{2} |[a-z]{2}\d\d ?[a-z]{3} `),
    byShape(String.raw`\d{3}(?: - | )?[a-z]{2} `, `(?<=${cues} (?:${links} )*)[a-z]{2} (?:- )?`),
    byShape(String.raw`\d{4} (?:- )?[a-z]{1,2} `, '(?<=[^a-z] |matricula )[a-z]{1,2} - '),
    byShape(
      String.raw`(?=(?:[a-z./ -]{0,3}\d){4})(?!\S+ ${units} |\d\d?/\d\d?/)${codePart}(?:(?:- )?${codePart})*`,
      `(?<=${cues} (?:${links} ){0,3}${NUMBER_SIGN})(?:[bcdfghjklmnpqrstvwxz]{1,3} (?:- )?)?`,
    ),
  ];
}

/** A street's kind, name and house number. */
export function streetRule(streets: string[], units: string): MaskRule {
  const houseNumber = String.raw`(?:, )?${NUMBER_SIGN}\d{1,4}[a-z]? (?!${units} )`;
  return {
    triggers: streets,
    match: String.raw`\S+ (?:(?:[a-z']{2,} ){1,4}(?:, )?nº \d+ |(?:de l(?:a|as|os) |del(?:la)? )?(?:§ )+(?:${houseNumber})?)`,
  };
}
