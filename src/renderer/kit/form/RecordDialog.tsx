import type { ReactNode } from 'react';
import type { Endpoint } from '@shared/contract/endpoint';
import { useSession } from '../../app/session';
import { FormDialog } from './FormDialog';
import { isSame, type Values } from './use-command-form';

export interface EditorProps<Row> {
  /** Absent for a new record. */
  row?: Row;
  onClose: () => void;
}

interface Props extends EditorProps<{ id: string; version: number }> {
  records: Record<'add' | 'edit', Endpoint>;
  /** By default, the summary of the call. */
  title?: string;
  /** The record belongs to a campus, and its form has a `CampusField`. */
  byCampus?: boolean;
  /** A field holds a whole list, so saving over a colleague's edit could undo part of it. */
  holdsLists?: boolean;
  defaults?: Values;
  width?: number;
  columns?: number;
  isWaiting?: boolean;
  children: ReactNode;
}

const NO_CAMPUS_CHOSEN = { path: ['schoolId'], message: '请选择校区' };

function changedFields(values: Values, initialValues: Values): Values {
  const changed = Object.entries(values).filter(
    ([name, value]) => !isSame(value, initialValues[name]),
  );
  return Object.fromEntries(changed.map(([name, value]) => [name, value ?? null]));
}

/** Adds or edits. An edit sends only what was changed, so it never undoes a colleague's other work. */
export function RecordDialog({
  records,
  row,
  byCampus,
  holdsLists,
  defaults,
  children,
  ...dialog
}: Props): ReactNode {
  const { campusId } = useSession();
  const endpoint = row ? records.edit : records.add;

  const toEdit = (values: Values, initial: Values): object => ({
    ...changedFields(values, initial),
    id: row?.id,
    version: (holdsLists ? initial : values)['version'],
  });

  return (
    <FormDialog
      {...dialog}
      title={dialog.title ?? endpoint.summary}
      endpoint={endpoint}
      initialValues={row ?? { ...(byCampus && { schoolId: campusId }), ...defaults }}
      // Left to the server, head office's choice would be head office itself.
      findFaults={(values) => (byCampus && !values['schoolId'] ? [NO_CAMPUS_CHOSEN] : [])}
      toInput={row && toEdit}
      onDone={dialog.onClose}
      afterConflict={
        holdsLists ? '请关闭后重新打开，在最新内容上修改' : '再次保存，将只写入您改动过的项'
      }
    >
      {children}
    </FormDialog>
  );
}
