// The commands that work on a running stack. Each action loads its code only when it runs.

import { type Command, Option } from 'commander';
import { PEOPLE_ROLES } from '../../api/contract/access.js';
import { PRIORITIES } from '../../method/model/score-types.js';
import { FIELD_NAMES, FILTER_NAMES, type FieldName, hyphenated, REPORT_FIELDS } from '../../records/report-fields.js';
import { GROUNDS, OUTCOMES, QUEUE_ORDERS, STATUSES } from '../../records/vocabulary.js';
import { wholeNumber, withCorpusColumns } from '../terminal/options.js';

type Actions<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: never) => Promise<void> ? Name : never;
};

function lazily<Module>(
  load: () => Promise<Module>,
): (name: Actions<Module>[keyof Module]) => (...args: unknown[]) => Promise<void> {
  return (name) =>
    async (...args) =>
      ((await load())[name] as (...args: unknown[]) => Promise<void>)(...args);
}

const choice = (flags: string, description: string, choices: readonly string[]): Option =>
  new Option(flags, description).choices(choices);

function onStack(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .addOption(new Option('--stack <name>', 'a deployed stack').conflicts('data'))
    .option('--data <dir>', 'the data folder of a running veripol local (default: .veripol)')
    .option('--json', 'print only JSON');
}

function onCollection(parent: Command, usage: string, description: string): Command {
  return onStack(parent, usage, description)
    .option('--collection <name>', 'needed where there are several')
    .option('--by <name>', 'who is acting, for the audit (default: your user name)');
}

function withFields(command: Command, names: FieldName[], lead = ''): Command {
  for (const name of names) {
    const { kind, description } = REPORT_FIELDS[name];
    command.option(`--${hyphenated(name)} <${kind}>`, lead + description);
  }
  return command;
}

function withFilters(command: Command): Command {
  return withFields(command, FILTER_NAMES, 'only reports with this as ')
    .addOption(choice('--sort <order>', 'highest or newest first', QUEUE_ORDERS))
    .addOption(choice('--priority <priority>', 'only this priority', PRIORITIES))
    .addOption(choice('--status <status>', 'only this status', STATUSES))
    .addOption(choice('--outcome <outcome>', 'only this outcome', OUTCOMES))
    .option('--from <date>', 'received on or after, such as 2027-01-31')
    .option('--to <date>', 'received on or before');
}

export function addStackCommands(program: Command): void {
  program
    .command('local')
    .description('run the whole stack on this computer, with no AWS account')
    .option('--data <dir>', 'where its data is kept (default: .veripol, or .veripol-demo with --demo)')
    .option('--config <file>', 'the collections (default: veripol.config.json)')
    .option(
      '--port <number>',
      "the dashboard's port; 0 takes a free one (default: 4180 if free)",
      wholeNumber(0, 65_535),
    )
    .option('--demo', 'train on a fictional corpus and score some fictional reports')
    .option('--json', 'print one line of JSON when ready')
    .action(lazily(() => import('./local.js'))('local'));
  program
    .command('init [dir]')
    .description('write a CDK app that deploys veripol')
    .action(lazily(() => import('./init.js'))('init'));
  withFields(onCollection(program, 'upload <files...>', 'send reports, or folders of them, to be scored'), FIELD_NAMES)
    .option('--wait', 'wait for the results and print them')
    .action(lazily(() => import('./upload.js'))('upload'));
  addReportCommands(program.command('reports').description('list, read, label, export and erase reports'));
  addTrainingCommands(program);
  addModelCommands(program.command('models').description('list, promote and roll back models'));
  addOperatorCommands(program);
}

function addReportCommands(reports: Command): void {
  const action = lazily(() => import('./reports.js'));
  withFilters(onCollection(reports, 'list', 'list reports, highest probability first'))
    .option('--limit <number>', 'at most this many', wholeNumber(1))
    .action(action('list'));
  onCollection(reports, 'show <report>', 'show a report, by its id or case number, with its explanation').action(
    action('show'),
  );
  withFilters(onCollection(reports, 'export', 'write reports to a spreadsheet, without their text'))
    .requiredOption('--out <file>', 'a .csv or .xlsx file')
    .action(action('exportSheet'));
  onCollection(reports, 'label [report] [outcome]', `record what was found: ${OUTCOMES.join(', ')} (pending withdraws)`)
    .addOption(choice('--grounds <grounds>', 'how it is known', GROUNDS))
    .option('--score-unseen', 'whoever decided had not seen the score')
    .option('--utterance <number>', 'label one utterance of a hearing', wholeNumber(0))
    .option('--sheet <file>', 'take the outcomes from a sheet of case numbers')
    .option('--label-column <name>', "the sheet's column of outcomes")
    .option('--false-label <value>', 'the value in it that marks a false report')
    .action(action('label'));
  onCollection(
    reports,
    'erase <report>',
    'erase a report or an imported row, by its id or case number, for good',
  ).action(action('eraseReport'));
  onCollection(reports, 'rescore', 'score every pending report again, with the live model').action(action('rescore'));
}

function addTrainingCommands(program: Command): void {
  const action = lazily(() => import('./training.js'));
  withCorpusColumns(onCollection(program, 'import <corpus>', 'load a labelled corpus to train on'))
    .option('--ignore-groups', 'treat every row as its own group')
    .addOption(choice('--grounds <grounds>', 'how its labels are known (default: other)', GROUNDS))
    .action(action('importCorpus'));
  onCollection(program, 'retrain', 'start a training run now')
    .option('--wait', 'follow it to its end')
    .action(action('retrain'));
}

function addModelCommands(models: Command): void {
  const action = lazily(() => import('./models.js'));
  onCollection(models, 'list', 'list the versions, newest first').action(action('list'));
  onCollection(models, 'show [version]', "show a version's card (default: the live one)")
    .option('--report <file>', 'also save its evaluation report, an HTML page')
    .option('--out <file>', 'also save its model file')
    .action(action('show'));
  onCollection(models, 'promote <model>', 'make a model file, or a stored version, the live model').action(
    action('promoteModel'),
  );
  onCollection(models, 'rollback', 'go back to the version that was live before').action(action('rollback'));
}

function addOperatorCommands(program: Command): void {
  const action = lazily(() => import('./operate.js'));
  onStack(program, 'redrive', 'send the dead letters back to the scorer')
    .option('--missed', 'also queue every upload that has no result')
    .action(action('redriveQueue'));
  onStack(program, 'pause', 'stop scoring; uploads wait in the queue').action(action('pause'));
  onStack(program, 'resume', 'start scoring again').action(action('resume'));
  onCollection(program, 'doctor', 'check a deployment: send one report through it, then erase it').action(
    lazily(() => import('./doctor.js'))('doctor'),
  );
  const users = program.command('users').description('give people access to the dashboard');
  onCollection(users, 'add <name>', 'make a user, or give one another role')
    .addOption(choice('--role <role>', 'in the collection', PEOPLE_ROLES).makeOptionMandatory())
    .option('--email <address>', 'where a new user of a deployed stack is sent the first password')
    .action(lazily(() => import('./users.js'))('add'));
}
