import { Input, Select } from 'antd';
import type { ReactNode } from 'react';
import type { Endpoint, Merging, SheetEndpoints } from '@shared/platform';
import {
  customFields,
  customInput,
  withCustomColumns,
  type CustomField,
  type CustomOwner,
  type Student,
} from '@shared/students';
import { useRead } from '@kit/api';
import { DateInput, NumberInput, useCan } from '@kit/controls';
import { Field } from '@kit/form';
import type { Column, Filter } from '@kit/list';
import type { Detail } from '@kit/page';
import type { ColumnKeeping } from '@kit/sheets';
import { CustomFieldEditor } from './CustomFieldEditor';
import { choiceOptions, CustomFilters } from './CustomFilters';

type Holder = Pick<Student, 'custom'>;

const CHARACTER_PX = 14;

/** For the `RecordDialog` of a form that has `CustomInputs`. */
export const CUSTOM_MERGING: Merging = { groups: ['custom'] };

const useCustomFields = (owner: CustomOwner): CustomField[] =>
  useRead(customFields.list, { owner }).data ?? [];

function controlOf(field: CustomField): ReactNode {
  return {
    text: <Input.TextArea autoSize={{ maxRows: 4 }} />,
    number: <NumberInput inputMode="decimal" />,
    date: <DateInput />,
    choice: <Select allowClear showSearch options={choiceOptions(field)} />,
  }[field.kind];
}

export function CustomInputs({ owner }: { owner: CustomOwner }): ReactNode {
  // What was typed goes with a field that head office takes away meanwhile, or the form could never be saved.
  return useCustomFields(owner).map((field) => (
    <Field key={field.title} name={['custom', field.title]} label={field.title} preserve={false}>
      {controlOf(field)}
    </Field>
  ));
}

export function useCustomDetails(owner: CustomOwner, { custom }: Holder): Detail[] {
  return useCustomFields(owner).map(({ title }) => [title, custom[title]]);
}

/** What a list gains from its records' custom fields. */
export function useCustomList(
  owner: CustomOwner,
  sheets: SheetEndpoints,
): { columns: Column<Holder>[]; filter: Filter; sheets: SheetEndpoints & ColumnKeeping } {
  const fields = useCustomFields(owner);
  const sheet = withCustomColumns(sheets.import.sheet, fields);
  const calls = Object.entries<Endpoint>({ ...sheets }).map(([name, call]) => [
    name,
    { ...call, sheet },
  ]);
  const keeping: ColumnKeeping = {
    keepingDialog: ({ onKept, ...dialog }) => (
      <CustomFieldEditor
        {...dialog}
        owner={owner}
        onSaved={({ title }) => onKept(customInput(title))}
      />
    ),
  };
  const canAdd = useCan(customFields.add.access);
  return {
    columns: fields.map(({ id, title, kind }) => ({
      field: 'custom',
      key: id,
      title,
      width: Math.max(
        title.length * CHARACTER_PX + 24,
        kind === 'text' || kind === 'date' ? 104 : 80,
      ),
      minor: true,
      render: ({ custom }) => custom[title],
    })),
    filter: {
      kind: 'own',
      field: 'custom',
      render: (list) => <CustomFilters fields={fields} list={list} />,
    },
    sheets: { ...(Object.fromEntries(calls) as SheetEndpoints), ...(canAdd && keeping) },
  };
}
