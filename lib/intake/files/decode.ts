import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

// Given a free choice, the detector takes short Italian texts for other code pages.
const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** Text from UTF-8, UTF-16 or Windows-1252 bytes, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 });
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
