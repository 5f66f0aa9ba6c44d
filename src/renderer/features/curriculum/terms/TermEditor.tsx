import type { ReactNode } from 'react';
import { schoolTerms, type Term } from '@shared/curriculum';
import { useRead } from '@kit/api';
import { DateInput } from '@kit/controls';
import { Field, RecordDialog, type EditorProps } from '@kit/form';

export function TermEditor(
  editor: EditorProps<Term> & { onSaved?: (saved: Term) => void },
): ReactNode {
  const { data: usual, failure } = useRead(schoolTerms.suggest, editor.row ? null : {}, {
    uncached: true,
  });
  if (!editor.row && !usual && !failure) return null;
  return (
    <RecordDialog {...editor} records={schoolTerms} defaults={usual}>
      <Field name="name" label="学期名称" required />
      <Field name="startDate" label="开始日期" required as={DateInput} />
      <Field name="endDate" label="结束日期" required as={DateInput} />
    </RecordDialog>
  );
}
