import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../../intake/files/limits.js';
import type { SheetOptions } from '../../../records/sheets.js';
import type { Grounds } from '../../../records/vocabulary.js';
import { HttpError, putFile } from '../../api/http.js';
import { Card } from '../../components/card.js';
import { Checkbox, Input, Select, submitting, valuesOf } from '../../components/fields.js';
import { Notice } from '../../components/notice.js';
import { Problem } from '../../components/problem.js';
import { Radios } from '../../components/radios.js';
import { useAction } from '../../hooks/use-action.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { fill } from '../../i18n/catalogue.js';
import { count } from '../../i18n/format.js';
import { importKinds, importRemarks, importWords as t } from '../../i18n/imports.js';
import { outcomeWords } from '../../i18n/outcome.js';
import { grounds } from '../../i18n/results.js';

type Kind = 'corpus' | 'outcomes';
const KINDS: Kind[] = ['corpus', 'outcomes'];
const POLL_MS = 1000;

function optionsOf(form: HTMLFormElement, kind: Kind): SheetOptions {
  const values = valuesOf(form);
  const { textColumn, labelColumn, groupColumn, falseLabel } = values;
  const shared = { labelColumn, falseLabel, grounds: values.grounds as Grounds | undefined };
  return kind === 'corpus'
    ? { ...shared, textColumn, groupColumn, ignoreGroups: 'ignoreGroups' in values }
    : { ...shared, scoreSeen: 'scoreSeen' in values };
}

export function ImportCard(): JSX.Element {
  const { api } = useWorkspace();
  const [kind, setKind] = useState<Kind>('corpus');
  const [importId, setImportId] = useState<string>();
  const { run, isBusy, error } = useAction();
  const onSubmit = submitting((form) =>
    run(async () => {
      setImportId(undefined);
      const file = new FormData(form).get('file') as File;
      if (file.size > LIMITS.corpusBytes) throw new HttpError(413);
      const body = { kind, name: file.name, options: optionsOf(form, kind) };
      const ticket = await api.post('/imports', { body: { size: file.size } });
      await putFile(ticket, file);
      setImportId((await api.post('/imports/{importId}', { params: { importId: ticket.id }, body })).id);
    }),
  );
  const isCorpus = kind === 'corpus';
  return (
    <Card title={t.title}>
      <form class="stack" onSubmit={onSubmit}>
        <Radios legend={t.holds} values={KINDS} words={importKinds} chosen={kind} onChoose={setKind} />
        <p class="muted">{importRemarks[kind]}</p>
        <Input label={t.file} name="file" type="file" required />
        <details>
          <summary>{t.options}</summary>
          <div class="stack">
            <p class="muted">{t.optionsRemark}</p>
            <div class="filters">
              {isCorpus && <Input label={t.textColumn} name="textColumn" />}
              <Input label={t.labelColumn} name="labelColumn" />
              {isCorpus && <Input label={t.groupColumn} name="groupColumn" />}
              <Input label={t.falseLabel} name="falseLabel" />
              <Select label={t.grounds} name="grounds" blank={t.unstated} options={grounds} />
            </div>
            {isCorpus && <Checkbox label={t.ignoreGroups} name="ignoreGroups" />}
            {!isCorpus && <Checkbox label={outcomeWords.scoreSeen} name="scoreSeen" defaultChecked />}
          </div>
        </details>
        <div class="actions">
          <button type="submit" aria-disabled={isBusy}>
            {t.start}
          </button>
        </div>
      </form>
      <Problem error={error} />
      <div role="status">
        {isBusy && t.running}
        {importId && <ImportResult key={importId} id={importId} />}
      </div>
    </Card>
  );
}

function ImportResult({ id }: { id: string }): JSX.Element {
  const { api } = useWorkspace();
  const { value: job, error } = useLoad(
    id,
    () => api.get('/imports/{importId}', { params: { importId: id } }),
    (latest) => (!latest || latest.state === 'running' ? POLL_MS : undefined),
  );
  if (job?.state === 'failed') {
    return (
      <Notice tone="error" detail={job.message}>
        {t.failed} {job.message?.includes('--false-label') && t.askFalseLabel}
      </Notice>
    );
  }
  if (!job?.counts) return error ? <Problem error={error} /> : <p>{t.running}</p>;
  const counts = Object.entries(job.counts).map(([name, value]) => [name, count(value)]);
  return <Notice>{fill(t.complete, Object.fromEntries(counts))}</Notice>;
}
