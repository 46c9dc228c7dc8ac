import type { JSX } from 'preact';
import { fill } from '../../../i18n/catalogue.js';
import { count } from '../../../i18n/format.js';
import { cardWords as t } from '../../../method/report/words/model-card.js';
import { Card } from '../../components/card.js';
import { Problem } from '../../components/problem.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';

export function FormTextCard({ version }: { version: string }): JSX.Element | null {
  const { api, collection } = useWorkspace();
  const { value, error } = useLoad(version, () => api.get('/models/{version}/form-text', { params: { version } }));
  if (!error && !value?.items.length) return null;
  return (
    <Card title={t.formText} remark={t.formTextRemark}>
      <Problem error={error} />
      {value?.items.map(({ cases, wording }, index) => (
        <div key={index} class="part unread">
          <h3>{fill(t.inCases, { count: count(cases) })}</h3>
          {wording ? (
            <p class="prose" lang={collection.language}>
              {wording}
            </p>
          ) : (
            <p class="muted">{t.formTextNotFound}</p>
          )}
        </div>
      ))}
    </Card>
  );
}
