// The thread in which the scorer reads documents and large files.
import { parentPort } from 'node:worker_threads';
import { readReports } from '../../lib/intake/reports.js';

parentPort?.on('message', async (file) => parentPort?.postMessage(await readReports(file)));
