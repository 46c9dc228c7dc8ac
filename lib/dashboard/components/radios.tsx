import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  legend: string;
  values: readonly Value[];
  words: Readonly<Record<Value, string>>;
  chosen: Value | undefined;
  onChoose(value: Value): void;
}

export function Radios<Value extends string>({ legend, values, words, chosen, onChoose }: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      {values.map((value) => (
        <label key={value} class="choice">
          <input type="radio" name={name} required checked={value === chosen} onChange={() => onChoose(value)} />
          {words[value]}
        </label>
      ))}
    </fieldset>
  );
}
