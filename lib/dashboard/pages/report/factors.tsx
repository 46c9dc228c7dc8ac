import type { JSX } from 'preact';
import { sum } from '../../../method/solvers/numbers.js';
import type { Contribution } from '../../api/types.js';
import { WeightList } from '../../components/weight-list.js';
import { fill } from '../../i18n/catalogue.js';
import { effects, explanationWords as t } from '../../i18n/explanation.js';
import { signed } from '../../i18n/format.js';
import { featureKindOf, wordingOf } from './describe.js';
import { strongest } from './marks.js';

/** What moved a score most in each direction. The spans point into `text`. */
export function Factors({ contributions, text }: { contributions: Contribution[]; text: string }): JSX.Element {
  const listed = strongest(contributions);
  const others = contributions.filter((each) => !listed.includes(each)).map(({ logOdds }) => logOdds);
  const weights = listed.map((each) => ({
    name: wordingOf(each, text),
    remark: featureKindOf(each),
    weight: each.logOdds,
  }));
  return (
    <>
      <WeightList headings={effects} weights={weights} />
      <p class="footnote">
        {t.scale} {others.length > 0 && fill(t.others, { weight: signed(sum(others)) })}
      </p>
    </>
  );
}
