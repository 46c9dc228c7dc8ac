import type { JSX } from 'preact';
import { useAction } from '../hooks/use-action.js';
import { Problem } from './problem.js';

/** Long enough for the browser to have begun saving. */
const RELEASE_AFTER_MS = 60_000;

function save(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}

interface Props {
  label: string;
  fileName: string;
  load(): Promise<Blob>;
}

/** A plain link would not carry the token. */
export function DownloadButton({ label, fileName, load }: Props): JSX.Element {
  const { run, isBusy, error } = useAction();
  return (
    <>
      <button type="button" aria-disabled={isBusy} onClick={() => run(async () => save(fileName, await load()))}>
        {label}
      </button>
      <Problem error={error} />
    </>
  );
}
