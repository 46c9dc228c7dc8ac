import type { JSX } from 'preact';
import { gateChecks, gateResults, gateWords as t } from '../../../documents/words/gate.js';
import { storedInWords } from '../../../i18n/findings/index.js';
import type { Gate } from '../../../records/models.js';
import { Badge, type Tone } from '../../components/badge.js';
import { Card } from '../../components/card.js';
import { Detail } from '../../components/notice.js';

type Result = Gate['checks'][number]['result'];

const TONES: Record<Result, Tone> = { pass: 'good', skip: 'plain', hold: 'mild', refuse: 'strong' };

const badgeOf = (result: Result): JSX.Element => <Badge tone={TONES[result]}>{gateResults[result]}</Badge>;

export function GateBadge({ gate: { decision } }: { gate: Gate }): JSX.Element {
  return badgeOf(decision === 'promote' ? 'pass' : decision);
}

export function GateCard({ gate }: { gate: Gate }): JSX.Element {
  return (
    <Card title={t.title} remark={t.remark}>
      <ul class="checks">
        {gate.checks.map(({ check, result, reason, findings }) => (
          <li key={check}>
            <div>
              {gateChecks[check]}
              <Detail text={storedInWords(reason, findings)} />
            </div>
            {badgeOf(result)}
          </li>
        ))}
      </ul>
    </Card>
  );
}
