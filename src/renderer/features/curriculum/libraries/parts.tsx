import type { ReactNode } from 'react';
import { librariesOf, type Library, type LibraryKind } from '@shared/curriculum';
import { paths } from '@base/addresses/paths';
import { DialogButton } from '@kit/controls';
import { RecordLink } from '@kit/display';
import { Field, RecordDialog, type EditorProps } from '@kit/form';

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

interface LibraryEditorProps extends EditorProps<Library>, OfKind {
  defaults?: { name?: string };
  onSaved?: (library: Library) => void;
}

export function LibraryEditor({ kind, ...editor }: LibraryEditorProps): ReactNode {
  return (
    <RecordDialog {...editor} records={librariesOf[kind]} width={480} columns={1}>
      <LibraryField name="name" label="名称" required />
      <LibraryField name="remark" label="备注" />
    </RecordDialog>
  );
}

interface NewLibraryProps extends OfKind {
  /** Its name, unless the user gives another. */
  name?: string;
  onSaved: (library: Library) => void;
}

/** Where a library is chosen, for when the right one does not exist yet. */
export function NewLibraryButton({ kind, name, onSaved }: NewLibraryProps): ReactNode {
  const { access, summary } = librariesOf[kind].add;
  return (
    <DialogButton
      access={access}
      dialog={<LibraryEditor kind={kind} defaults={{ name }} onSaved={onSaved} />}
    >
      {summary}
    </DialogButton>
  );
}
