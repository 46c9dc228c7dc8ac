// A case number that shows as 0007/2024 is stored as 7, and the workbook's reader does not tell a cell's format.
import { format, isDateFormat } from 'numfmt';
import { descendants, parseXml } from '../files/xml.js';

/** The built-in formats of a time with no date. */
const TIMES: Record<string, string> = {
  18: 'h:mm',
  19: 'h:mm:ss',
  20: 'h:mm',
  21: 'h:mm:ss',
  45: 'mm:ss',
  46: '[h]:mm:ss',
};

/** For each cell style, the format to show its numbers in. Amounts and dates have none: theirs depend on the locale. */
export function shownFormats(stylesXml: string): (string | undefined)[] {
  const styles = parseXml(stylesXml, { attributes: ['numFmtId', 'formatCode'] });
  const listed = (list: string, item: string): Record<string, string>[] =>
    descendants(descendants(styles, list), item).map(({ attributes }) => attributes);
  const codes = new Map(listed('numFmts', 'numFmt').map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  return listed('cellXfs', 'xf').map(({ numFmtId }) => shownFormat(codes.get(numFmtId) ?? TIMES[numFmtId] ?? ''));
}

function shownFormat(code: string): string | undefined {
  if (code.length > 255) return undefined;
  const symbols = code.replace(/"[^"]*"|\\.|\[[^\]h]*\]|AM\/PM/gi, '');
  if (/[hs]/i.test(symbols) && !/[dy]/i.test(symbols) && isDateFormat(code)) {
    return `${symbols.includes('[') ? '[hh]' : 'hh'}:mm${/s/i.test(symbols) ? ':ss' : ''}`;
  }
  const isIdentifier = /^[0#\s/()-]+$/.test(symbols) && !/[€$£]/.test(code) && !/^[0#]$/.test(code);
  // Outside quotation marks a slash would make a fraction.
  return isIdentifier ? code.replace(/"[^"]*"|\\.|(\/)/g, (all, slash) => (slash ? '\\/' : all)) : undefined;
}

/** Rewrites the numbers that have such a format as the text that a spreadsheet shows. */
export function withShownNumbers(sheet: string, formats: (string | undefined)[]): string {
  if (!formats.some(Boolean)) return sheet;
  const cells = /<c ([^<>/]*)>(?:<f[^<>]*\/>|<f[^<>]*>[^<]*<\/f>)?<v>([\d.E-]+)<\/v>/g;
  return sheet.replace(cells, (cell, attributes: string, value: string) => {
    const code = formats[Number(/\bs="(\d+)"/.exec(attributes)?.[1])];
    if (!code || /\bt="[^n]/.test(attributes)) return cell;
    const shown = format(code, Number(value), { throws: false }).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    return `<c ${/\br="\w+"/.exec(attributes)?.[0] ?? ''} t="str"><v>${shown}</v>`;
  });
}
