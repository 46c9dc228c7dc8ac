import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LIMITS } from '../../../intake/files/limits.js';
import { FIELD_NAMES } from '../../../records/report-fields.js';
import { FieldInputs } from '../../components/field-inputs.js';
import { submitting, valuesOf } from '../../components/fields.js';
import { Problem } from '../../components/problem.js';
import { useFileDrop } from '../../hooks/use-file-drop.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { fill } from '../../i18n/catalogue.js';
import { count, megabytes } from '../../i18n/format.js';
import { queueWords as t } from '../../i18n/queue.js';
import { isOver, upload, useUploadProgress } from './uploads.js';

export function Uploader({ onUploaded }: { onUploaded(): void }): JSX.Element {
  const workspace = useWorkspace();
  const progress = useUploadProgress(workspace.collection.name);
  const detailsForm = useRef<HTMLFormElement>(null);

  const onFiles = (files: File[]): void => {
    const form = detailsForm.current as HTMLFormElement;
    void upload(workspace, files, valuesOf(form)).then(onUploaded);
    // Otherwise this case's number would be sent with the next file too.
    form.reset();
  };
  const isHeldOver = useFileDrop(onFiles);
  const onChosen = (input: HTMLInputElement): void => {
    onFiles([...(input.files ?? [])]);
    input.value = '';
  };
  const { total, sent, failed } = progress;
  return (
    <section class={isHeldOver ? 'uploader over' : 'uploader'} aria-label={t.upload}>
      <div class="invitation">
        <label class="button primary">
          {t.upload}
          <input type="file" multiple class="visually-hidden" onChange={(event) => onChosen(event.currentTarget)} />
        </label>
        <p class="muted">{fill(t.dropHere, { size: megabytes(LIMITS.fileBytes) })}</p>
      </div>
      <details>
        <summary>{t.details}</summary>
        <form ref={detailsForm} class="filters" onSubmit={submitting(() => undefined)}>
          <FieldInputs names={FIELD_NAMES} />
        </form>
      </details>
      <p role="status">
        {total > 0 && fill(t.sent, { sent: count(sent), total: count(total) })}
        {sent > 0 && isOver(progress) && (
          <>
            {` ${t.willAppear} `}
            <a href={workspace.urlOf('reports', { sort: 'date' })}>{t.showNewest}</a>
          </>
        )}
      </p>
      {failed.map(({ name, error }, at) => (
        <div key={at} class="failed">
          <bdi>{name}</bdi>
          <Problem error={error} />
        </div>
      ))}
    </section>
  );
}
