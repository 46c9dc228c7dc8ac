import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from './cli.js';
import { scratchFile } from './stack.js';

const EVERY_OPTION = {
  collections: { robos: { language: 'es', seedModel: 'reference' }, udienze: { language: 'it', unit: 'utterance' } },
  stack: { customerManagedKey: true, alarmEmail: 'alarms@example.org', caseSystems: { records: ['robos'] } },
};

export const CONFIGS: [string, () => string][] = [
  ['the default configuration', () => 'veripol.config.json'],
  ['every option', () => scratchFile('config.json', JSON.stringify(EVERY_OPTION))],
];

/** Runs `cdk synth` on the checkout's app, without building again, and returns the template's path. */
export function synthesize(config, ...more) {
  const out = scratchFolder();
  const flags = ['--no-notices', '--no-lookups', '--quiet', '--build', 'node -v', '--output', out];
  execFileSync('npx', ['cdk', 'synth', ...flags, '--context', `config=${config}`, ...more], { stdio: 'pipe' });
  return join(out, 'Veripol.template.json');
}
