// The source of a program that acts as one cold Lambda environment: it loads the scorer's bundle and handles events.
export const SCORER_PROCESS = `
import { readFileSync } from 'node:fs';
const [bundle, eventsFile] = process.argv.slice(1);
const { handler } = await import(bundle);
const ends = [];
for (const event of JSON.parse(readFileSync(eventsFile, 'utf8'))) {
  const { batchItemFailures } = await handler(event, { getRemainingTimeInMillis: () => 300000 });
  if (batchItemFailures.length > 0) process.exit(1);
  ends.push(performance.now());
}
console.log(JSON.stringify({ ends, megabytes: Math.round(process.resourceUsage().maxRSS / 1024) }));
`;
