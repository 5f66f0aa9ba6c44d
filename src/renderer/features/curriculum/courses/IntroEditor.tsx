import type { ReactNode } from 'react';
import { courses, type Course } from '@shared/curriculum';
import { RichTextInput } from '@kit/display';
import { Field, RecordDialog } from '@kit/form';

export default function IntroEditor(editor: { row: Course }): ReactNode {
  return (
    <RecordDialog {...editor} records={courses} title="编辑详细介绍" columns={1}>
      <Field name="intro">
        <RichTextInput label="详细介绍" />
      </Field>
    </RecordDialog>
  );
}
