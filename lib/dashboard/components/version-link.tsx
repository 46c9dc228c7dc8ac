import type { JSX } from 'preact';
import { useWorkspace } from '../hooks/use-workspace.js';

export function VersionLink({ version }: { version: string }): JSX.Element {
  const { may, urlOf } = useWorkspace();
  const name = <code>{version}</code>;
  return may('view-models') ? <a href={urlOf('models', version)}>{name}</a> : name;
}
