import type { Command } from 'commander';

export function addOfflineCommands(_program: Command): void {}
