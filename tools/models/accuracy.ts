// Writes docs/accuracy.md. It needs a build, for the worker threads, and scikit-learn.
import type { Evaluation } from '../../lib/method/evaluate/evaluation.js';
import type { Condition } from '../../lib/method/evaluate/options.js';
import type { CorpusRow } from '../../lib/method/features/types.js';
import type { Language } from '../../lib/method/languages/register.js';
import { figure, interval } from '../../lib/method/report/wording.js';
import { mean } from '../../lib/method/solvers/numbers.js';
import { percent } from '../../lib/percent.js';
import { type EvaluateOptions, evaluateRows } from '../../lib/use-cases/research/evaluate.js';
import { selectRows } from '../../lib/use-cases/research/prepare.js';
import { inTurn, table, writeDoc } from './markdown.js';
import { bestLinear } from './peer.js';
import { publicCorpus } from './shared-data.js';

interface Subset {
  name: string;
  corpus: string;
  language: Language;
  where?: Condition;
}

const HOTELS: Subset = { name: 'Hotel reviews', corpus: 'ott-hotels', language: 'en' };
const POSITIVE: Subset = { ...HOTELS, name: 'Hotel reviews, positive', where: { polarity: 'positive' } };
const NEGATIVE: Subset = { ...HOTELS, name: 'Hotel reviews, negative', where: { polarity: 'negative' } };
const DOCTORS: Subset = { name: 'Doctor reviews', corpus: 'li-doctor', language: 'en' };
const OPINIONS: Subset = { name: 'Opinions, English', corpus: 'cross-cultural-en-us', language: 'en' };
const FRIENDS: Subset = { name: 'Opinions, Spanish', corpus: 'cross-cultural-es', language: 'es' };
const NEWS: Subset = { name: 'News, Spanish', corpus: 'spanish-fake-news', language: 'es' };
const GIVEN_FOLDS = { kind: 'column', column: 'fold' } as const;

const rowsOf = async (subset: Subset): Promise<CorpusRow[]> => selectRows(await publicCorpus(subset.corpus), subset);
const brief = ({ accuracy, auc }: { accuracy: number; auc: number }): string => `${figure(accuracy)} / ${figure(auc)}`;
const evaluationOf = async (rows: CorpusRow[], options: EvaluateOptions): Promise<Evaluation> =>
  (await evaluateRows(rows, options)).evaluation;

async function comparison(): Promise<string> {
  const results = await inTurn([HOTELS, POSITIVE, NEGATIVE, DOCTORS, OPINIONS, FRIENDS, NEWS], async (subset) => {
    const [rows, options] = [await rowsOf(subset), { language: subset.language, folds: GIVEN_FOLDS }];
    const { evaluation: ours, corpus } = await evaluateRows(rows, options);
    return {
      subset,
      ours,
      peer: bestLinear(corpus),
      paper: await evaluationOf(rows, { ...options, recipes: ['veripol'] }),
    };
  });
  const meanAuc = (method: 'ours' | 'peer' | 'paper'): string =>
    figure(mean(results.map((result) => result[method].auc)));
  const rows = results.map(({ subset, ours, peer, paper }) => [
    `${subset.name} (\`${subset.corpus}\`)`,
    ours.rows,
    ...[ours, peer, paper].map(brief),
    ours.calibrationSlope.toFixed(2),
  ]);
  return table(
    ['Corpus', 'Rows', '`ngram`', 'Best linear', '`veripol`', 'Slope of `ngram`'],
    [...rows, ['Mean AUC', '', meanAuc('ours'), meanAuc('peer'), meanAuc('paper'), '']],
  );
}

async function transfers(): Promise<string> {
  const pairs = [
    [POSITIVE, NEGATIVE],
    [HOTELS, DOCTORS],
    [DOCTORS, HOTELS],
    [HOTELS, OPINIONS],
    [NEWS, FRIENDS],
  ];
  const sideOf = async (subset: Subset, side: string): Promise<CorpusRow[]> =>
    (await rowsOf(subset)).map((row) => ({ ...row, metadata: { side } }));
  const rows = await inTurn(
    pairs.map(([from, to]) => ({ name: `${from.name} to ${to.name}`, from, to })),
    async ({ from, to }) => {
      const both = [...(await sideOf(from, 'train')), ...(await sideOf(to, 'test'))];
      const result = await evaluationOf(both, {
        language: from.language,
        folds: { kind: 'split', test: { side: 'test' } },
      });
      return [from.name, to.name, brief(result), result.calibrationSlope.toFixed(2), percent(1 - result.specificity)];
    },
  );
  return table(['Trained on', 'Tested on', 'Accuracy / AUC', 'Slope', 'True texts above a half'], rows);
}

async function rareLies(): Promise<string> {
  const result = await evaluationOf(await publicCorpus('diplomacy'), { language: 'en' });
  const bins = result.calibration.map(({ rows, predicted, observed }) => [percent(predicted), percent(observed), rows]);
  return `On \`diplomacy\` (${result.rows} short messages, ${percent(result.baseRate)} false, five folds by player) the AUC is ${figure(result.auc)} ${interval(result.aucInterval)}
and the slope ${result.calibrationSlope.toFixed(2)}. The model knows little there, and its probabilities say so. As documents, ${percent(result.abstentionShare)} of the messages would get no score.

${table(['Mean probability', 'Share that was false', 'Rows'], bins)}`;
}

async function checks(): Promise<string> {
  const hotels = await rowsOf(HOTELS);
  const seeds = [1, 2, 3, 4, 5].map((seed) => ({ name: `Seed ${seed}`, seed }));
  const shuffled = await inTurn(seeds, ({ seed }) =>
    evaluationOf(hotels, { language: 'en', folds: GIVEN_FOLDS, shuffleLabels: true, seed }),
  );
  const hundred = await evaluationOf(
    hotels.filter((_, i) => i % 16 === 0),
    { language: 'en' },
  );
  return `- With shuffled labels the hotel reviews give a mean AUC of ${figure(mean(shuffled.map(({ auc }) => auc)))} over five seeds, of which ${shuffled.filter(({ beatsChance }) => beatsChance).length} count as beating chance.
- With only ${hundred.rows} of the hotel reviews, five folds give ${brief(hundred)} and a slope of ${hundred.calibrationSlope.toFixed(2)}.`;
}

writeDoc(
  'accuracy.md',
  `# Accuracy

We know of no public corpus of police reports. These figures come from reviews, essays and news, and say nothing
certain about your texts: run \`veripol evaluate\` on your own. Hearings are in [reproduction](reproduction.md).

\`npm run build && npx tsx tools/models/accuracy.ts\` writes this page, with \`VERIPOL_PEER_PYTHON\` set to a Python that has
scikit-learn. A calibration slope of 1 means that the probabilities are calibrated; below 1 they are overconfident.

## On the kind of text that a model learned from

Accuracy / AUC on each corpus's \`fold\` column, with masking. "Best linear" is the mean log-odds of three logistic models in
scikit-learn (word n-grams, the same scaled by naive Bayes ratios, character n-grams), on the same masked words and folds.

${await comparison()}

\`ngram\` has one set of settings for all documents. They were chosen on these corpora from a few dozen candidates, so its small
lead is slightly overstated.

## On another kind of text

A model does not carry over. Train on the texts that you will score.

${await transfers()}

## Where few statements are false

${await rareLies()}

## Checks

${await checks()}
`,
);
