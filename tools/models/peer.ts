import { execFileSync } from 'node:child_process';
import { auc } from '../../lib/method/evaluate/auc.js';
import { lexemesOfRow, type PreparedCorpus } from '../../lib/method/features/corpus.js';
import { mean } from '../../lib/method/solvers/numbers.js';
import { packagePath } from '../../lib/package-path.js';

/** The best linear model in scikit-learn, on the words that our features see and the corpus's own folds. */
export function bestLinear(corpus: PreparedCorpus): { accuracy: number; auc: number } {
  const python = process.env.VERIPOL_PEER_PYTHON;
  if (!python) throw new Error('Set VERIPOL_PEER_PYTHON to a Python that has scikit-learn.');
  const lines = corpus.metadata.map(({ fold }, row) => {
    const text = lexemesOfRow(corpus, row)
      .map(({ form }) => form)
      .join(' ');
    return JSON.stringify({ text, label: String(!corpus.labels[row]), fold });
  });
  const script = packagePath('test', 'bench', 'peers', 'best_linear.py');
  const logOdds: number[] = JSON.parse(
    execFileSync(python, [script, 'evaluate', '-'], { input: lines.join('\n'), encoding: 'utf8' }),
  );
  const accuracy = mean(logOdds.map((value, row) => Number(Number(value > 0) === corpus.labels[row])));
  return { accuracy, auc: auc(corpus.labels, logOdds) };
}
