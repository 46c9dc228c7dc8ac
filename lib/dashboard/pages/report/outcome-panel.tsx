import type { JSX } from 'preact';
import type { LabelEntry } from '../../../records/reports.js';
import { labelOf, type Outcome } from '../../../records/vocabulary.js';
import type { NewLabel } from '../../api/types.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { dateTime } from '../../i18n/format.js';
import { outcomeWords as t } from '../../i18n/outcome.js';
import { grounds, outcomes } from '../../i18n/results.js';
import { OutcomeForm } from './outcome-form.js';

/** What people have recorded about a report and its utterances, oldest first, and the way to add to it. */
export interface Labelling {
  labels: LabelEntry[];
  record(label: NewLabel): Promise<void>;
}

export const historyOf = ({ labels }: Labelling, utterance?: number): LabelEntry[] =>
  labels.filter((label) => label.utterance === utterance);

export function OutcomePanel({ labelling, utterance }: { labelling: Labelling; utterance?: number }): JSX.Element {
  const { may } = useWorkspace();
  const history = historyOf(labelling, utterance);
  const standing = history.at(-1);
  return (
    <div class="stack">
      {utterance === undefined && <Steps outcome={standing?.outcome ?? 'pending'} />}
      {may('label') && <OutcomeForm utterance={utterance} standing={standing} onRecord={labelling.record} />}
      {standing && <History history={history} />}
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

function History({ history }: { history: LabelEntry[] }): JSX.Element {
  const inWords = (entry: LabelEntry): string =>
    entry.outcome === 'pending'
      ? t.withdrawal
      : [outcomes[entry.outcome], entry.grounds && grounds[entry.grounds], entry.scoreSeen ? t.seen : t.unseen]
          .filter(Boolean)
          .join(' · ');
  return (
    <div>
      <h3>{t.history}</h3>
      <ul class="history">
        {history.toReversed().map((entry) => (
          <li key={entry.at}>
            {inWords(entry)}
            <small>
              <bdi>{entry.by}</bdi>, {dateTime(entry.at)}
            </small>
          </li>
        ))}
      </ul>
    </div>
  );
}
