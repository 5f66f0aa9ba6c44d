import { Form, Input } from 'antd';
import type { ReactNode } from 'react';
import {
  CustomField,
  customFields,
  customKinds,
  customLimits,
  type CustomKind,
  type CustomOwner,
} from '@shared/students';
import { CodeSelect } from '@kit/controls';
import { Field, Lines, RecordDialog, type EditorProps } from '@kit/form';

function Choices(): ReactNode {
  if (Form.useWatch<CustomKind | undefined>('kind') !== 'choice') return null;
  return (
    <div className="wide">
      <Lines
        path={['choices']}
        title="选项"
        addText="添加选项"
        minimum={1}
        maximum={customLimits.choices}
        columns={2}
        newLine={() => ({})}
      >
        {(at, isAdded) => (
          <Field {...at('text')}>
            <Input aria-label="选项" autoFocus={isAdded} />
          </Field>
        )}
      </Lines>
    </div>
  );
}

interface Props extends EditorProps<CustomField> {
  owner: CustomOwner;
  /** Proposed as a new field's title. */
  heading?: string;
  onSaved?: (field: CustomField) => void;
}

export function CustomFieldEditor({ owner, heading, ...editor }: Props): ReactNode {
  return (
    <RecordDialog
      {...editor}
      records={customFields}
      defaults={{ owner, title: heading, kind: 'text', choices: [{}, {}] }}
      width={520}
      columns={2}
    >
      <Field name="title" label="名称" required>
        <Input autoFocus placeholder="如 校服尺码" />
      </Field>
      <Field name="kind" label="类型" required>
        <CodeSelect known={customKinds} />
      </Field>
      <Choices />
    </RecordDialog>
  );
}
