import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { batchKinds, batchWords } from '../../../documents/words/batches.js';
import { Card } from '../../components/card.js';
import { FileButton } from '../../components/file-button.js';
import { Notice } from '../../components/notice.js';
import { Problem } from '../../components/problem.js';
import { Radios } from '../../components/radios.js';
import { useLoad } from '../../hooks/use-load.js';
import { useWorkspace } from '../../hooks/use-workspace.js';
import { importRemarks, importWords as t } from '../../i18n/imports.js';
import { whyInWords } from '../../i18n/why.js';
import { CameBefore, Counts } from './batch-summary.js';
import { SheetPreview } from './sheet-preview.js';
import type { Previewed } from './use-preview.js';

const KINDS = ['corpus', 'outcomes'] as const;
type Kind = (typeof KINDS)[number];
const POLL_MS = 1000;

export function ImportCard({ onEnded }: { onEnded?(): void }): JSX.Element {
  const { api } = useWorkspace();
  const invitation = useRef<HTMLDivElement>(null);
  const [kind, setKind] = useState<Kind>('corpus');
  const [sheet, setSheet] = useState<{ file: File; key: string }>();
  const [startedId, setStartedId] = useState<string>();

  const choose = ([file]: File[]): void => {
    setStartedId(undefined);
    setSheet({ file, key: crypto.randomUUID() });
  };
  const close = (): void => {
    // Another sheet may have been chosen while this one's import was being started.
    setSheet((current) => (current === sheet ? undefined : current));
    invitation.current?.querySelector('input')?.focus();
  };
  const start = async (name: string, { importId, options, replaces }: Previewed): Promise<void> => {
    await api.post('/imports/{importId}', { params: { importId }, body: { kind, name, options, replaces } });
    setStartedId(importId);
    close();
  };
  return (
    <Card title={t.title} class="import-card">
      <Radios<Kind> legend={t.holds} values={KINDS} words={batchKinds} chosen={kind} onChoose={setKind} />
      <p class="muted">{importRemarks[kind]}</p>
      <div ref={invitation} class="invitation">
        <FileButton label={t.choose} onFiles={choose} />
        <p class="muted">{t.formats}</p>
      </div>
      {sheet && (
        <SheetPreview
          key={`${sheet.key} ${kind}`}
          file={sheet.file}
          kind={kind}
          onConfirm={(previewed) => start(sheet.file.name, previewed)}
          onCancel={close}
        />
      )}
      <div class="stack" role="status">
        {startedId && <ImportResult key={startedId} id={startedId} onEnded={onEnded} />}
      </div>
    </Card>
  );
}

function ImportResult({ id, onEnded }: { id: string; onEnded?(): void }): JSX.Element {
  const { api, urlOf } = useWorkspace();
  const { value: batch, error } = useLoad(
    id,
    () => api.get('/imports/{importId}', { params: { importId: id } }),
    (latest) => (!latest || latest.state === 'running' ? POLL_MS : undefined),
  );
  const hasEnded = batch !== undefined && batch.state !== 'running';
  useLayoutEffect(() => {
    if (hasEnded) onEnded?.();
  }, [hasEnded]);

  if (!hasEnded) return error ? <Problem error={error} /> : <p>{t.running}</p>;
  if (batch.sameAs) return <CameBefore id={batch.sameAs} />;
  if (batch.state !== 'complete') {
    return (
      <Notice tone="error" detail={whyInWords(batch)}>
        {batchWords.failed}
      </Notice>
    );
  }
  return (
    <>
      <Notice>
        {t.complete} <a href={urlOf('batches', id)}>{batchWords.showBatch}</a>
      </Notice>
      {batch.counts && <Counts counts={batch.counts} />}
    </>
  );
}
