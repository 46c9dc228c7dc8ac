import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../errors.js';
import { addAnalyzeCommand } from './analyze.js';
import { addStackCommands } from './operate/commands.js';
import { addResearchCommands } from './research/commands.js';

/** Runs the command line and returns its exit code. Actions import their code lazily, to keep start-up short. */
export async function run(argv: string[]): Promise<number> {
  const program = new Command('veripol')
    .description('Rank statements for a second look by a person. A score is never a verdict.')
    .version(manifest.version)
    .exitOverride();
  addAnalyzeCommand(program);
  await addResearchCommands(program, argv);
  addStackCommands(program);
  try {
    await program.parseAsync(argv);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(`veripol: ${error instanceof Error ? error.message : String(error)}`);
    return error instanceof InputError ? 2 : 1;
  }
}
