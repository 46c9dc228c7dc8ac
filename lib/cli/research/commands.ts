import { type Command, Option } from 'commander';
import { LOCALES } from '../../i18n/locale.js';
import { UNITS } from '../../method/features/types.js';
import { LANGUAGES } from '../../method/languages/register.js';
import { LEARNERS } from '../../method/learners/names.js';
import { wholeNumber, withColumnRoles, withCorpusColumns } from '../terminal/options.js';
import { condition, foldSpec, pattern, rate, repeated, someOf } from './parsers.js';

const MAX_WORKERS = 256;
const MAX_COUNT = 100_000;
const MAX_DAYS = 1000;
const OF_TRAINING =
  'recipe learner folds test testWhere trainWhere protocol unlabelled learningCurve shuffleLabels withoutOutliers dictionary'.split(
    ' ',
  );
const MAX_SEED = 2 ** 31 - 1;

function withTextSettings(command: Command): Command {
  return command
    .option('--mask-term <term>', 'also mask this word or phrase (repeatable)', repeated)
    .option('--start-marker <text>', 'read each text from this marker on (repeatable)', repeated)
    .option('--end-marker <text>', 'read each text up to this marker (repeatable)', repeated);
}

function corpusCommand(program: Command, name: string, description: string): Command {
  const command = program
    .command(name)
    .description(description)
    .argument('<corpus>', 'a table of texts and labels, or a folder for each label')
    .addOption(
      new Option('--language <code>', "the texts' language")
        .choices(LANGUAGES)
        .makeOptionMandatory(name !== 'evaluate'),
    )
    .addOption(new Option('--unit <unit>', 'what a row is (default: utterance if rows have turns)').choices(UNITS))
    .option('--where <key=value>', 'keep only the rows with this value in a column', condition)
    .option('--json', 'print JSON');
  return withColumnRoles(withCorpusColumns(withTextSettings(command)));
}

async function recipeOption(): Promise<Option> {
  const { DEFAULT_RECIPE, RECIPES } = await import('../../method/recipes/index.js');
  const description = `${RECIPES.join(', ')}; of several, the best is taken (default: ${DEFAULT_RECIPE})`;
  return new Option('--recipe <names>', description).argParser(someOf(RECIPES));
}

async function learningCommand(program: Command, argv: string[], name: string, description: string): Promise<Command> {
  const command = corpusCommand(program, name, description);
  // Listing the recipes loads their code, which would slow the start of every other command.
  if (argv.includes(name)) command.addOption(await recipeOption());
  return command
    .option('--dictionary <file>', 'a LIWC .dic file of word categories, for a recipe that counts them')
    .option('--ignore-groups', 'let folds split a group')
    .option('--seed <n>', 'the seed of the folds (default: 1)', wholeNumber(0, MAX_SEED))
    .option('--workers <n>', 'threads for the folds', wholeNumber(1, MAX_WORKERS));
}

const withUnlabelled = (command: Command): Command =>
  command
    .option(
      '--unlabelled <path>',
      'also learn from these reports, which have no labels: a file, sheet or folder (repeatable)',
      repeated,
    )
    .option('--unlabelled-text-column <name>', 'the column of their texts, in a sheet');

export async function addResearchCommands(program: Command, argv: string[]): Promise<void> {
  withUnlabelled(await learningCommand(program, argv, 'train', 'train a model on a labelled corpus'))
    .requiredOption('--out <file>', 'where to write the model')
    .option('--folds <folds>', "also evaluate on these folds, for the model's card", foldSpec)
    .action(async (corpus, flags) => (await import('./train.js')).train(corpus, flags));

  withTextSettings(program.command('score'))
    .description('score reports or hearings with a model file')
    .argument('<files...>', 'files or folders')
    .requiredOption('--model <file>', 'a model file, or "reference" for the published model of the VeriPol paper')
    .option('--expected-false-rate <share>', 'adjust probabilities to this share of false statements', rate)
    .option('--file-name-pattern <regex>', "where a file's name has the case number, if its form does not", pattern)
    .option('--heard <label>', 'a speaker label of the person heard (repeatable)', repeated)
    .option('--out <file>', 'write the scores as a sheet: .csv or .xlsx')
    .option('--json', 'print a line of JSON for each report')
    .action(async (files, flags) => (await import('./score.js')).score(files, flags));

  withUnlabelled(
    await learningCommand(program, argv, 'evaluate', 'measure a recipe on held-out rows of a labelled corpus'),
  )
    .option(
      '--learner <names>',
      `${LEARNERS.join(', ')} or all; the rest are compared with the first`,
      someOf(LEARNERS),
    )
    .option('--folds <folds>', 'loo, a number, column:NAME or time:COLUMN (default: 5)', foldSpec)
    .addOption(new Option('--test-where <key=value>', 'test on these rows').argParser(condition).conflicts('folds'))
    .option('--train-where <key=value>', 'with --test-where: train on these rows and not on all others', condition)
    .addOption(new Option('--protocol <name>', '"paper" also shows the leaking figure').choices(['nested', 'paper']))
    .option('--without-outliers', 'leave out the groups that "veripol cohorts" marks')
    .option(
      '--judge-column <name>',
      "compare with people's calls, or ratings that are higher for false (repeatable)",
      repeated,
    )
    .option('--shuffle-labels', 'check the evaluation itself: the result should be chance')
    .addOption(
      new Option('--test <corpus>', 'train on the corpus, and test on this other one').conflicts([
        'folds',
        'testWhere',
      ]),
    )
    .addOption(
      new Option('--model <file>', 'measure this model file, or "reference", and train nothing').conflicts(OF_TRAINING),
    )
    .option('--learning-curve [file]', 'also evaluate with fewer labels, and plot that as SVG')
    .option(
      '--top <n>',
      'give the precision and recall of the first n (repeatable)',
      (value, earlier: number[] = []) => [...earlier, wholeNumber(1)(value)],
    )
    .option('--predictions <file>', 'write each held-out probability as CSV')
    .option('--report <file>', 'write a report as one HTML page')
    .addOption(new Option('--report-language <code>', 'the language of that page (default: en)').choices(LOCALES))
    .action(async (corpus, flags) => (await import('./evaluate.js')).evaluate(corpus, flags));

  withColumnRoles(withCorpusColumns(program.command('fairness')))
    .description('score pairs of texts that differ only in who someone is, and report what moves')
    .argument('[corpus]', 'texts to make the pairs from, with or without labels (default: a few fictional ones)')
    .requiredOption('--model <file>', 'a model file, or "reference"')
    .option('--wordings <file>', 'more wordings to test, on lines such as "language: [No sabe leer.]"')
    .option('--json', 'print JSON')
    .action(async (corpus, flags) => (await import('./fairness.js')).fairness(corpus, flags));

  (await learningCommand(program, argv, 'simulate', 'replay a labelled corpus as a unit would meet it'))
    .option('--false-rate <share>', 'the share of incoming reports that are false (default: 0.15)', rate)
    .option('--known-false <n>', 'cases known to be false at the start (default: 50)', wholeNumber(1, MAX_COUNT))
    .option('--archive <n>', 'unlabelled reports at the start (default: half of them)', wholeNumber(1, MAX_COUNT))
    .option('--capacity <n>', 'cases followed up each day (default: 10)', wholeNumber(1, MAX_COUNT))
    .option('--days <n>', 'days, over which the other reports come in (default: 20)', wholeNumber(1, MAX_DAYS))
    .option('--retrain-every <days>', 'days between two models (default: 5)', wholeNumber(1, MAX_DAYS))
    .option('--seeds <n>', 'how many replays to average (default: 3)', wholeNumber(1, MAX_DAYS))
    .option('--gate', 'evaluate each model and let the gate decide, as a stack does: about ten times slower')
    .option('--plot <file>', 'write the curves as SVG')
    .action(async (corpus, flags) => (await import('./simulate.js')).simulate(corpus, flags));

  (await learningCommand(program, argv, 'features', "write a corpus's feature matrix, as R and SciPy read it"))
    .requiredOption('--out <folder>', 'where to write matrix.mtx, features.csv and rows.csv')
    .action(async (corpus, flags) => (await import('./exports.js')).features(corpus, flags));

  program
    .command('coefficients')
    .description("write all of a model's weights")
    .argument('<model>', 'a model file, or "reference"')
    .requiredOption('--out <file>', 'a .csv or .xlsx file')
    .action(async (model, flags) => (await import('./exports.js')).coefficients(model, flags));

  corpusCommand(program, 'cohorts', 'map how alike the hearings of a corpus are, and find the outliers')
    .option('--plot <file>', 'write the map as SVG')
    .option('--mark <column>', 'mark each hearing in the plot with its value in this column')
    .action(async (corpus, flags) => (await import('./cohorts.js')).cohorts(corpus, flags));
}
