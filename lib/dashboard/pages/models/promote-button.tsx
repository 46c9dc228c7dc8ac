import type { JSX } from 'preact';
import { gateChecks, gateResults } from '../../../documents/words/gate.js';
import { fill } from '../../../i18n/catalogue.js';
import { storedInWords } from '../../../i18n/findings/index.js';
import { objectionsOf } from '../../../records/gate.js';
import type { ModelVersion } from '../../../records/models.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Notice } from '../../components/notice.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { modelWords as t } from '../../i18n/models.js';

export function PromoteButton({ model, onPromoted }: { model: ModelVersion; onPromoted(): void }): JSX.Element | null {
  const { api, may } = useWorkspace();
  if (!may('manage-models')) return null;
  const { version, gate, reference } = model;
  const objections = objectionsOf(gate);
  return (
    <ConfirmButton
      label={t.promote}
      question={fill(t.promoteQuestion, { version })}
      onConfirm={() => api.post('/models/{version}/promote', { params: { version } }).then(onPromoted)}
    >
      <p>{t.switchRemark}</p>
      {reference && <Notice tone="warning">{t.reference}</Notice>}
      {objections.map(({ check, result, reason, findings }) => (
        <Notice key={check} tone="warning" detail={storedInWords(reason, findings)}>
          {gateChecks[check]}: <b>{gateResults[result]}</b>
        </Notice>
      ))}
    </ConfirmButton>
  );
}
