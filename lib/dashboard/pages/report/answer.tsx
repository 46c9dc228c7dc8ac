import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { adjustedFrom, reasonOf } from '../../../documents/describe-result.js';
import { outcomes } from '../../../documents/words/results.js';
import { fill } from '../../../i18n/catalogue.js';
import { probability } from '../../../i18n/format.js';
import type { Utterance } from '../../api/types.js';
import { Badge, PriorityBadge } from '../../components/badge.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { queueWords } from '../../i18n/queue.js';
import { reportWords as t } from '../../i18n/report.js';
import { Factors } from './factors.js';
import type { Labelling } from './labelling.js';
import { MarkedText } from './marked-text.js';
import { OutcomePanel } from './outcome-panel.js';

interface Props {
  answer: Utterance;
  /** The utterance alone, which is what its spans count from. */
  text: string;
  labelling: Labelling;
}

export function Answer({ answer: { utterance, score }, text, labelling }: Props): JSX.Element {
  const { collection } = useWorkspace();
  const [isOpen, setOpen] = useState(false);
  const contributions = score?.contributions ?? [];
  const standing = labelling.current.get(utterance);
  const outcome = standing?.outcome ?? 'pending';
  const hasDetail = labelling.record || standing !== undefined || contributions.length > 0;
  const unadjusted = score && adjustedFrom(score);
  return (
    <div class={`answer ${score?.priority ?? 'unrated'}`}>
      <p class="prose" lang={collection.language}>
        <MarkedText text={text} contributions={contributions} personal={score?.personalSpans} />
      </p>
      <div class="badges">
        {typeof score?.probability === 'number' && <b>{probability(score.probability)}</b>}
        <PriorityBadge priority={score?.priority ?? 'unrated'} />
        {score?.reason && <small>{reasonOf(score)}</small>}
        {unadjusted !== undefined && (
          <small>{fill(queueWords.unadjusted, { probability: probability(unadjusted) })}</small>
        )}
        {outcome !== 'pending' && <Badge tone="info">{outcomes[outcome]}</Badge>}
        {hasDetail && (
          <button type="button" class="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {fill(labelling.record ? t.labelAnswer : t.showAnswer, { number: utterance })}
          </button>
        )}
      </div>
      {isOpen && (
        <div class="answer-detail stack">
          <OutcomePanel labelling={labelling} utterance={utterance} />
          {contributions.length > 0 && <Factors {...score} contributions={contributions} text={text} />}
        </div>
      )}
    </div>
  );
}
