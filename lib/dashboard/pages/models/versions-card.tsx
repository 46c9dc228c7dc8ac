import type { JSX } from 'preact';
import { gateWords } from '../../../documents/words/gate.js';
import { count, dateTime, decimal } from '../../../i18n/format.js';
import type { LivePointer, ModelVersion } from '../../../records/models.js';
import { Badge } from '../../components/badge.js';
import { Card } from '../../components/card.js';
import { type Column, Table } from '../../components/table.js';
import { VersionLink } from '../../components/version-link.js';
import { common } from '../../i18n/common.js';
import { modelSources, modelWords as t } from '../../i18n/models.js';
import { GateBadge } from './gate.js';
import { PromoteButton } from './promote-button.js';

interface Props {
  versions: ModelVersion[];
  live: LivePointer | null;
  onChange(): void;
}

export function VersionsCard({ versions, live, onChange }: Props): JSX.Element {
  const columns: Column<ModelVersion>[] = [
    {
      heading: t.version,
      cell: ({ version, recipe, source }) => (
        <>
          <VersionLink version={version} />
          <small>{`${recipe} · ${modelSources[source]}`}</small>
        </>
      ),
      kind: 'wide',
    },
    {
      heading: t.created,
      cell: ({ createdAt }) => <time dateTime={createdAt}>{dateTime(createdAt)}</time>,
      kind: 'wide',
    },
    { heading: t.texts, cell: ({ rows }) => rows !== undefined && count(rows), kind: 'number' },
    { heading: 'AUC', cell: ({ auc }) => auc !== undefined && decimal(auc), kind: 'number' },
    { heading: gateWords.title, cell: ({ gate }) => gate && <GateBadge gate={gate} /> },
    {
      heading: common.status,
      cell: (model) =>
        model.version === live?.version ? (
          <Badge tone="info">{t.live}</Badge>
        ) : (
          <PromoteButton model={model} onPromoted={onChange} />
        ),
    },
  ];
  return (
    <Card title={t.versions} class="versions">
      <Table label={t.versions} columns={columns} rows={versions} keyOf={({ version }) => version} />
    </Card>
  );
}
