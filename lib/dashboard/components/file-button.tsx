import type { JSX } from 'preact';

interface Props {
  label: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileButton({ label, multiple, onFiles }: Props): JSX.Element {
  const onChosen = (input: HTMLInputElement): void => {
    if (input.files?.length) onFiles([...input.files]);
    // So that the same file can be chosen again once it is mended.
    input.value = '';
  };
  return (
    <label class="button primary">
      {label}
      <input
        type="file"
        multiple={multiple}
        class="visually-hidden"
        onChange={(event) => onChosen(event.currentTarget)}
      />
    </label>
  );
}
