import { fileURLToPath } from 'node:url';
import { confinedReader } from '../../lib/use-cases/scoring/confined-reader.js';
import { OCR_CONFINES } from '../../lib/use-cases/scoring/confines.js';
import { queueHandler } from '../../lib/use-cases/scoring/queue-handler.js';

const script = fileURLToPath(new URL('./reader.mjs', import.meta.url));

export const handler = queueHandler('scanQueueUrl', confinedReader(script, OCR_CONFINES));
