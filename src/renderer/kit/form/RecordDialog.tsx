import { Alert } from 'antd';
import { useState, type ReactNode } from 'react';
import type { Endpoint } from '@shared/contract/endpoint';
import { useSession } from '../../app/session';
import type { Failure } from '../api/failure';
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
  const [version, setVersion] = useState(row?.version);
  const [conflict, setConflict] = useState<string>();
  const { campusId } = useSession();
  const endpoint = row ? records.edit : records.add;

  function onFailure({ message, currentVersion }: Failure): void {
    if (currentVersion === undefined) return;
    if (holdsLists) return setConflict(`${message}。请关闭后重新打开，在最新内容上修改。`);
    setVersion(currentVersion);
    setConflict(`${message}。再次保存，将只写入您改动过的项。`);
  }

  return (
    <FormDialog
      {...dialog}
      title={dialog.title ?? endpoint.summary}
      endpoint={endpoint}
      initialValues={row ?? { ...(byCampus && { schoolId: campusId }), ...defaults }}
      // Left to the server, head office's choice would be head office itself.
      findFaults={(values) => (byCampus && !values['schoolId'] ? [NO_CAMPUS_CHOSEN] : [])}
      toInput={
        row && ((values, initial) => ({ ...changedFields(values, initial), id: row.id, version }))
      }
      onDone={dialog.onClose}
      onFailure={onFailure}
    >
      {children}
      {conflict && <Alert className="wide form-note" type="warning" showIcon title={conflict} />}
    </FormDialog>
  );
}
