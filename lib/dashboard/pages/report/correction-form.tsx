import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIELD_NAMES, forEachField } from '../../../records/report-fields.js';
import type { Report } from '../../../records/reports.js';
import { FieldInputs } from '../../components/field-inputs.js';
import { submitting, valuesOf } from '../../components/fields.js';
import { Problem } from '../../components/problem.js';
import { useAction } from '../../hooks/use-action.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { caseWords as t } from '../../i18n/cases.js';

interface Props {
  report: Report;
  onCorrected(): Promise<unknown>;
}

export function CorrectionForm({ report, onCorrected }: Props): JSX.Element {
  const { api } = useWorkspace();
  const [done, setDone] = useState<'saved' | 'unchanged'>();
  const { run, isBusy, error } = useAction();
  const onSubmit = submitting((form) =>
    run(async () => {
      const typed = valuesOf(form);
      // Only what this person changed is sent, so that it undoes nobody else's correction.
      const changed = FIELD_NAMES.filter((name) => typed[name] !== report[name]);
      setDone(changed.length > 0 ? undefined : 'unchanged');
      if (changed.length === 0) return;
      const body = forEachField(changed, (name) => typed[name] ?? null);
      await api.post('/reports/{id}/corrections', { params: { id: report.id }, body });
      await onCorrected();
      // The fields follow the report again.
      form.reset();
      setDone('saved');
    }),
  );
  return (
    <details class="correction-form">
      <summary>{t.correct}</summary>
      <form class="stack" onSubmit={onSubmit}>
        <FieldInputs names={FIELD_NAMES} values={report} />
        <div class="actions">
          <button type="submit" aria-disabled={isBusy}>
            {t.save}
          </button>
        </div>
        <p role="status">{done && t[done]}</p>
        <Problem error={error} />
      </form>
    </details>
  );
}
