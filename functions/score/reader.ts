// The process in which the function reads documents and large files.
import { readReports } from '../../lib/intake/reports.js';
import { serveReading } from '../../lib/use-cases/scoring/reading-process.js';

serveReading(readReports);
