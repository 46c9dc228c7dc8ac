import type { JSX } from 'preact';
import { useWorkspace } from '../workspace.js';

export function VersionLink({ version }: { version: string }): JSX.Element {
  const { may, address } = useWorkspace();
  const name = <code>{version}</code>;
  return may('view-models') ? <a href={address('models', version)}>{name}</a> : name;
}
