import pMap from 'p-map';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../intake/limits.js';
import { HttpError } from '../api/http.js';
import { useFileDrop } from '../hooks/use-file-drop.js';
import { Input, submitting, valuesOf } from '../parts/fields.js';
import { Problem } from '../parts/problem.js';
import { fill } from '../words/catalogue.js';
import { common } from '../words/common.js';
import { count, megabytes } from '../words/format.js';
import { queueWords as t } from '../words/queue.js';
import { useWorkspace } from '../workspace.js';

interface Progress {
  total: number;
  sent: number;
  failed: { file: File; error: unknown }[];
}

const NOTHING: Progress = { total: 0, sent: 0, failed: [] };
const AT_ONCE = { concurrency: 4 };

const isOver = ({ total, sent, failed }: Progress): boolean => sent + failed.length === total;

export function Uploader({ onUploaded }: { onUploaded(): void }): JSX.Element {
  const { api, address } = useWorkspace();
  const [progress, setProgress] = useState(NOTHING);
  const detailsForm = useRef<HTMLFormElement>(null);

  async function upload(files: File[]): Promise<void> {
    const form = detailsForm.current as HTMLFormElement;
    const details = valuesOf(form);
    // Left in place, one case's number would go with the next case's file.
    form.reset();
    setProgress((now) =>
      isOver(now) ? { ...NOTHING, total: files.length } : { ...now, total: now.total + files.length },
    );
    const send = async (file: File): Promise<void> => {
      try {
        if (file.size > LIMITS.fileBytes) throw new HttpError(413);
        await api.upload(file, details);
        setProgress((now) => ({ ...now, sent: now.sent + 1 }));
      } catch (error) {
        setProgress((now) => ({ ...now, failed: [...now.failed, { file, error }] }));
      }
    };
    await pMap(files, send, AT_ONCE);
    onUploaded();
  }

  const isHeldOver = useFileDrop(upload);
  const onChosen = (input: HTMLInputElement): void => {
    void upload([...(input.files ?? [])]);
    input.value = '';
  };
  const { total, sent, failed } = progress;
  return (
    <section class={isHeldOver ? 'uploader over' : 'uploader'} aria-label={t.upload}>
      <div class="invitation">
        <label class="button primary">
          {t.upload}
          <input type="file" multiple class="unseen" onChange={(event) => onChosen(event.currentTarget)} />
        </label>
        <p class="muted">{fill(t.dropHere, { size: megabytes(LIMITS.fileBytes) })}</p>
      </div>
      <details>
        <summary>{t.details}</summary>
        <form ref={detailsForm} class="filters" onSubmit={submitting(() => undefined)}>
          <Input label={common.caseNumber} name="caseNumber" />
          <Input label={common.station} name="station" />
          <Input label={common.offence} name="offence" />
        </form>
      </details>
      <p role="status">
        {total > 0 && fill(t.sent, { sent: count(sent), total: count(total) })}
        {sent > 0 && isOver(progress) && (
          <>
            {` ${t.willAppear} `}
            <a href={address('reports', { sort: 'date' })}>{t.showNewest}</a>
          </>
        )}
      </p>
      {failed.map(({ file, error }, at) => (
        <div key={at} class="failed">
          <bdi>{file.name}</bdi>
          <Problem error={error} />
        </div>
      ))}
    </section>
  );
}
