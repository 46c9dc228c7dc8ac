import type { JSX } from 'preact';
import { outcomes } from '../../../documents/words/results.js';
import { labelOf, type Outcome } from '../../../records/vocabulary.js';
import { outcomeWords as t } from '../../i18n/outcome.js';
import { LabelHistory } from './label-history.js';
import type { Labelling } from './labelling.js';
import { OutcomeForm } from './outcome-form.js';

export function OutcomePanel({ labelling, utterance }: { labelling: Labelling; utterance?: number }): JSX.Element {
  const { labels, current, isScoreShown, record } = labelling;
  const history = labels.filter((label) => label.utterance === utterance);
  const standing = current.get(utterance);
  return (
    <div class="stack">
      {utterance === undefined && <Steps outcome={standing?.outcome ?? 'pending'} />}
      {record && (
        <OutcomeForm
          utterance={utterance}
          standing={standing}
          isScoreShown={isScoreShown}
          shown={labels.length}
          onRecord={record}
        />
      )}
      {history.length > 0 && <LabelHistory history={history} standing={standing} />}
    </div>
  );
}

function Steps({ outcome }: { outcome: Outcome }): JSX.Element {
  const steps = [outcomes.pending, outcomes.interviewed, labelOf(outcome) ? outcomes[outcome] : t.decided];
  return (
    <ol class="steps">
      {steps.map((step) => (
        <li key={step} aria-current={step === outcomes[outcome] ? 'step' : undefined}>
          {step}
        </li>
      ))}
    </ol>
  );
}
