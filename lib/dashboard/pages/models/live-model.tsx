import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fill } from '../../../i18n/catalogue.js';
import { dateTime, decimal } from '../../../i18n/format.js';
import type { LivePointer, ModelVersion } from '../../../records/models.js';
import { Card } from '../../components/card.js';
import { ConfirmButton } from '../../components/confirm-button.js';
import { Facts } from '../../components/facts.js';
import { Notice } from '../../components/notice.js';
import { VersionLink } from '../../components/version-link.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { modelWords as t } from '../../i18n/models.js';
import { RescoringStatus } from './rescoring-status.js';

interface Props {
  live: LivePointer;
  versions: ModelVersion[];
  onChange(): void;
}

export function LiveModel({ live, versions, onChange }: Props): JSX.Element {
  const { api, may } = useWorkspace();
  const [begun, setBegun] = useState(0);
  const model = versions.find(({ version }) => version === live.version);
  const previous = live.previous.at(-1);
  return (
    <Card title={t.liveModel} class="live-model">
      <p class="headline">
        <VersionLink version={live.version} />
      </p>
      <Facts
        facts={[
          [t.recipe, model?.recipe],
          ['AUC', model?.auc !== undefined && decimal(model.auc)],
          [t.liveSince, dateTime(live.promotedAt)],
          [t.promotedBy, live.promotedBy.startsWith('run:') ? t.aRun : live.promotedBy],
        ]}
      />
      {model?.reference && <Notice tone="warning">{t.reference}</Notice>}
      {may('manage-models') && (
        <div class="actions">
          <ConfirmButton
            label={t.rescore}
            question={t.rescoreQuestion}
            onConfirm={() => api.post('/rescore').then(() => setBegun(begun + 1))}
          >
            <p>{t.rescoreRemark}</p>
          </ConfirmButton>
          {previous && (
            <ConfirmButton
              label={t.rollBack}
              question={fill(t.rollBackQuestion, { version: previous })}
              onConfirm={() => api.post('/rollback', { body: { version: previous } }).then(onChange)}
            >
              <p>{t.switchRemark}</p>
              <p>{t.rollBackRemark}</p>
            </ConfirmButton>
          )}
        </div>
      )}
      {may('manage-models') && <RescoringStatus begun={begun} />}
    </Card>
  );
}
