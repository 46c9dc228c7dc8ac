import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { fieldNames } from '../../documents/words/fields.js';
import { type CaseDetails, type FieldName, REPORT_FIELDS } from '../../records/report-fields.js';
import { useWorkspace } from '../hooks/use-workspace.js';
import { Input } from './fields.js';

/** An input for each of some of a report's details. A station is chosen from those in use, or typed. */
export function FieldInputs({ names, values }: { names: FieldName[]; values?: CaseDetails }): JSX.Element {
  const { api } = useWorkspace();
  const list = useId();
  const [stations, setStations] = useState<string[]>();
  // Without the list, a station can still be typed.
  const onFocus = (): void =>
    void (
      stations ??
      api.get('/stations').then(
        ({ items }) => setStations(items),
        () => undefined,
      )
    );
  return (
    <>
      {names.map((name) => (
        <Input
          key={name}
          label={fieldNames[name]}
          name={name}
          type={REPORT_FIELDS[name].kind}
          defaultValue={values?.[name]}
          {...(name === 'station' && { list, onFocus })}
        />
      ))}
      {names.includes('station') && (
        <datalist id={list}>
          {stations?.map((station) => (
            <option key={station} value={station} />
          ))}
        </datalist>
      )}
    </>
  );
}
