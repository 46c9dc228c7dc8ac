import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../lib/package-path.js';
import { cliPath, scratchFolder, veripol } from '../support/cli.js';
import { spawnStack } from '../support/stack.js';

test('every command on the getting-started page runs as it is written', async () => {
  const page = readFileSync(packagePath('docs', 'getting-started.md'), 'utf8');
  const commands = [...page.matchAll(/^npx veripol (?!local)(.*)$/gm)].map(([, command]) => command);
  const cwd = scratchFolder();
  cpSync(packagePath('examples'), join(cwd, 'examples'), { recursive: true });
  writeFileSync(join(cwd, 'veripol.config.json'), /```json\n(.*)/.exec(page)[1]);
  const stack = await spawnStack([cliPath, 'local', '--json'], join(cwd, '.veripol'), { cwd });
  try {
    expect(commands.length).toBeGreaterThan(5);
    for (const command of [...commands, 'models promote robos.model']) {
      expect({ command, ...(await veripol(command.split(' '), { cwd })) }).toMatchObject({ command, code: 0 });
    }
    expect(existsSync(join(cwd, 'evaluation.html'))).toBe(true);
  } finally {
    await stack.stop();
  }
});
