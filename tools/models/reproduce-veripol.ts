import type { Evaluation, Performance } from '../../lib/method/evaluate/evaluation.js';
import type { Condition } from '../../lib/method/evaluate/options.js';
import { LEARNERS } from '../../lib/method/learners/names.js';
import { figure, interval } from '../../lib/method/report/wording.js';
import { type EvaluateOptions, evaluateRows } from '../../lib/use-cases/research/evaluate.js';
import { inTurn, table } from './markdown.js';
import { publicCorpus } from './shared-data.js';

interface PaperTable {
  name: string;
  corpus: string;
  where?: Condition;
  /** Accuracy / AUC of ridge, SVM, forest and Bayes, as printed. */
  published: string[];
}

const listed = (figures: string): string[] => figures.split(', ');

const POSITIVE: PaperTable = {
  name: '2: positive hotel reviews',
  corpus: 'ott-hotels',
  where: { polarity: 'positive' },
  published: listed('0.975 / 0.9955, 0.9688 / 0.9915, 0.8475 / 0.9326, 0.8925 / 0.9414'),
};

const TABLES: PaperTable[] = [
  POSITIVE,
  {
    name: '3: negative hotel reviews',
    corpus: 'ott-hotels',
    where: { polarity: 'negative' },
    published: listed('0.95 / 0.99, 0.95 / 0.99, 0.82 / 0.91, 0.87 / 0.91'),
  },
  {
    name: '4: all hotel reviews',
    corpus: 'ott-hotels',
    published: listed('0.95 / 0.99, 0.95 / 0.98, 0.85 / 0.93, 0.88 / 0.94'),
  },
  {
    name: '5: abortion',
    corpus: 'cross-cultural-en-us',
    where: { topic: 'abortion' },
    published: listed('0.80 / 0.85, 0.76 / 0.84, 0.73 / 0.79, 0.68 / 0.83'),
  },
  {
    name: '6: death penalty',
    corpus: 'cross-cultural-en-us',
    where: { topic: 'deathPenalty' },
    published: listed('0.73 / 0.61, 0.73 / 0.81, 0.73 / 0.63, 0.61 / 0.62'),
  },
  { name: '10: doctors', corpus: 'li-doctor', published: listed('0.98 / 1.00, 0.99 / 1.00, 0.94 / 1.00, 0.87 / 0.91') },
];

const brief = ({ accuracy, auc }: Performance): string => `${figure(accuracy)} / ${figure(auc)}`;

async function run({ corpus, where }: PaperTable, options: Partial<EvaluateOptions>): Promise<Evaluation> {
  const common = { language: 'en', recipes: ['veripol'], ignoreGroups: true, where } as const;
  return (await evaluateRows(await publicCorpus(corpus), { ...common, ...options })).evaluation;
}

/** Table 2's ridge by leave-one-out, with true and with shuffled labels. */
export async function leakTable(): Promise<string> {
  const cases = [
    { name: 'True labels', shuffleLabels: false },
    { name: 'Shuffled labels', shuffleLabels: true },
  ];
  const rows = await inTurn(cases, async ({ name, shuffleLabels }) => {
    const leaking = await run(POSITIVE, { folds: { kind: 'loo' }, protocol: 'paper', shuffleLabels });
    return [leaking, leaking.nested as Performance].map((result, i) => [
      name,
      i === 0 ? "Ours, paper's protocol" : 'Ours, nested',
      `${figure(result.accuracy)} ${interval(result.accuracyInterval)}`,
      ...[result.sensitivity, result.specificity, result.precision, result.f1, result.auc].map(figure),
    ]);
  });
  return table(
    ['Labels', 'Protocol', 'Accuracy (95%)', 'Sensitivity', 'Specificity', 'Precision', 'F1', 'AUC'],
    [
      ['True labels', 'The paper', '0.975 (0.962 to 0.985)', '0.980', '0.970', '0.970', '0.975', '0.996'],
      ...rows.flat(),
    ],
  );
}

export async function learnerTable(): Promise<string> {
  const folds = { kind: 'k', count: 10 } as const;
  const rows = await inTurn(TABLES, async (paper) => {
    const leaking = await run(paper, { folds, learners: LEARNERS, protocol: 'paper' });
    const nested = await run(paper, { folds, learners: LEARNERS });
    const [ofLeaking, ofNested] = [leaking, nested].map((first) => [first, ...(first.learners ?? [])].map(brief));
    return LEARNERS.map((learner, i) => [
      i === 0 ? `${paper.name} (${nested.rows})` : '',
      learner,
      paper.published[i],
      ofLeaking[i],
      ofNested[i],
    ]);
  });
  return table(['Table (our rows)', 'Learner', 'The paper', "Ours, paper's protocol", 'Ours, nested'], rows.flat());
}
