import { Input } from 'antd';
import type { ReactNode } from 'react';
import { librariesOf, type Library } from '@shared/contract/libraries';
import type { LibraryKind } from '@shared/rules/papers';
import { paths } from '../../app/paths';
import { Field } from '../../kit/form/CommandForm';
import { RecordDialog, type EditorProps } from '../../kit/form/RecordDialog';
import { RecordLink } from '../../kit/values';

export interface OfKind {
  kind: LibraryKind;
}

const LibraryField = Field<keyof Library>;

export function LibraryLink({ kind, id, name }: OfKind & Pick<Library, 'id' | 'name'>): ReactNode {
  return (
    <RecordLink to={paths.library(kind, id)} access="library:list">
      {name}
    </RecordLink>
  );
}

export function LibraryEditor({ kind, ...editor }: EditorProps<Library> & OfKind): ReactNode {
  return (
    <RecordDialog {...editor} records={librariesOf[kind]} width={480} columns={1}>
      <LibraryField name="name" label="名称" required>
        <Input />
      </LibraryField>
      <LibraryField name="remark" label="备注">
        <Input />
      </LibraryField>
    </RecordDialog>
  );
}
