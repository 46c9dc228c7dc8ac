import type { JSX } from 'preact';
import { lookUp } from '../../../i18n/catalogue.js';
import type { Coefficient } from '../../../method/recipes/common/recipe.js';
import { featureInWords } from '../../../method/report/words/features.js';
import { cardWords as t, transforms } from '../../../method/report/words/model-card.js';
import { Card } from '../../components/card.js';
import { WeightList } from '../../components/weight-list.js';

/** Weights of different transforms cannot be compared, so each has its own lists and its own scale. */
export function Coefficients({ coefficients }: { coefficients: Coefficient[] }): JSX.Element {
  const names = [...new Set(coefficients.map(({ transform }) => transform))].sort();
  return (
    <Card title={t.coefficients} remark={t.coefficientsRemark}>
      {names.map((name, at) => (
        <details key={name} open={at === 0}>
          <summary>{lookUp(transforms, name) ?? name}</summary>
          <WeightList
            headings={{ raised: t.raising, lowered: t.lowering }}
            weights={coefficients
              .filter(({ transform }) => transform === name)
              .map(({ feature, weight }) => ({ name: featureInWords(feature), weight }))}
          />
        </details>
      ))}
    </Card>
  );
}
