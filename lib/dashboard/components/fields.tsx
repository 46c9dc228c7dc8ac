// What is typed into is uncontrolled, so that a render after polling never disturbs what is being typed.
import type { JSX } from 'preact';
import type { Query } from '../navigation/routes.js';

interface FieldProps {
  label: string;
  name: string;
  required?: boolean;
}

/** The API's limit on anything typed. */
const MAX_TEXT_LENGTH = 200;

export function Input({
  label,
  type = 'text',
  ...rest
}: FieldProps & { type?: 'text' | 'date'; defaultValue?: string; list?: string; onFocus?(): void }): JSX.Element {
  const limit = { text: { maxLength: MAX_TEXT_LENGTH }, date: { max: '9999-12-31' } }[type];
  return (
    <label class="field">
      <span>{label}</span>
      <input type={type as 'text'} autocomplete="off" {...limit} {...rest} />
    </label>
  );
}

interface SelectProps extends FieldProps {
  /** The label of each value. */
  options: Readonly<Record<string, string>>;
  /** The label of the empty choice, if there is one. */
  blank?: string;
  value?: string;
  onValue?(value: string): void;
}

export function Select({ label, options, blank, onValue, ...rest }: SelectProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select onChange={(event) => onValue?.(event.currentTarget.value)} {...rest}>
        {blank && <option value="">{blank}</option>}
        {Object.entries(options).map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckboxProps extends FieldProps {
  defaultChecked?: boolean;
  checked?: boolean;
  onChange?(): void;
}

export function Checkbox({ label, ...rest }: CheckboxProps): JSX.Element {
  return (
    <label class="choice">
      <input type="checkbox" {...rest} />
      {label}
    </label>
  );
}

/** A form's fields that hold text, trimmed. The empty ones are left out. */
export function valuesOf(form: HTMLFormElement): Query {
  const texts = [...new FormData(form)].map(([name, value]) => [name, typeof value === 'string' && value.trim()]);
  return Object.fromEntries(texts.filter(([, text]) => text));
}

/** A submit handler that keeps the browser from sending the form anywhere. */
export function submitting(handle: (form: HTMLFormElement) => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    handle(event.currentTarget as HTMLFormElement);
  };
}
