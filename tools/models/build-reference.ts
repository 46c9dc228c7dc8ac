// Writes layers/model/reference.json from Table 13 of the VeriPol paper. Run it again whenever the Spanish pack changes.
import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import type { Transform } from '../../lib/method/features/variables.js';
import { limitsOf, strongestCoefficients } from '../../lib/method/model/card.js';
import { sealModel } from '../../lib/method/model/model-file.js';
import type { VariablePredictor } from '../../lib/method/recipes/common/variable-predictor.js';
import { textSettings } from '../../lib/method/text/read.js';
import { saveModel } from '../../lib/use-cases/research/model-path.js';
import { loadBundledPack } from '../../lib/use-cases/research/packs.js';
import { referenceModelPath } from '../../lib/use-cases/research/reference-path.js';
import { dataPath } from './shared-data.js';
import { backTranslate, IDENTITY_TERMS } from './table-13.js';

const NOTICE =
  "This is a model-written back-translation of 130 of the 160 variables of the VeriPol paper's model. " +
  'It has never been validated on real reports.';
const COUNTS = { rows: 1122, deceptive: 588, truthful: 534, uncertain: 0, groups: 0 };

const [intercept, ...published] = parse<{ variable: string; transform: Transform; coefficient: string }>(
  readFileSync(dataPath('published-coefficients.csv')),
  { columns: true },
);
const kept = published.filter(({ variable }) => !IDENTITY_TERMS.includes(variable));
const predictor: VariablePredictor = {
  kind: 'variables',
  variables: kept.map(({ variable, transform, coefficient }) =>
    backTranslate(variable, transform, Number(coefficient)),
  ),
  rule: {
    form: 'linear',
    intercept: Number(intercept.coefficient),
    weights: kept.map((row) => Number(row.coefficient)),
  },
};

const model = sealModel({
  language: 'es',
  unit: 'document',
  recipe: 'veripol',
  packChecksum: loadBundledPack('es').checksum,
  text: textSettings({ startMarkers: ['MANIFIESTA:'] }),
  baseRate: COUNTS.deceptive / COUNTS.rows,
  cutoffs: { high: 0.7, medium: 0.3 },
  notice: NOTICE,
  card: {
    origin:
      'Table 13 of Quijano-Sánchez, Liberatore, Camacho-Collados and Camacho-Collados (2018): Spanish robbery reports of 2015',
    reference: true,
    counts: COUNTS,
    warnings: [],
    limits: limitsOf(false),
    notes: [
      NOTICE,
      `${published.length - kept.length} of the 130 variables are left out because they say who someone is: ${IDENTITY_TERMS.join(', ')}.`,
      'Its priority cut-offs are guesses. The paper says only that 10% of true reports scored above a half.',
      'It has no vocabulary, so it never abstains for unknown words.',
    ],
    coefficients: strongestCoefficients('veripol', predictor),
  },
  predictor,
});
await saveModel(model, referenceModelPath());
console.log(`Wrote model ${model.version} with ${kept.length} variables.`);
