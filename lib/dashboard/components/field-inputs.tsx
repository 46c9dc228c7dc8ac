import type { JSX } from 'preact';
import { type CaseDetails, type FieldName, REPORT_FIELDS } from '../../records/report-fields.js';
import { fieldNames } from '../i18n/fields.js';
import { Input } from './fields.js';

/** An input for each of some of a report's details. */
export function FieldInputs({ names, values }: { names: FieldName[]; values?: CaseDetails }): JSX.Element {
  return (
    <>
      {names.map((name) => (
        <Input
          key={name}
          label={fieldNames[name]}
          name={name}
          type={REPORT_FIELDS[name].kind}
          defaultValue={values?.[name]}
        />
      ))}
    </>
  );
}
