import type { DocumentText } from '../../intake/files/types.js';

const pages = (numbers: number[]): string => `${numbers.length > 1 ? 'pages' : 'page'} ${numbers.join(', ')}`;

/** What a person must know about how a scanned report was read. */
export function scanRemarks({ ocrPages, unreadPages }: Omit<DocumentText, 'text'>): string[] {
  return [
    ...(ocrPages ? [`${pages(ocrPages)} read by OCR`] : []),
    ...(unreadPages ? [`a picture or passage on ${pages(unreadPages)} not read`] : []),
  ];
}
