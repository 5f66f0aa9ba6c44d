import type { ReactNode } from 'react';
import type { RecordEndpoints } from '@shared/platform';
import { ActionLink } from '../controls/ActionButton';
import { DialogLink } from '../controls/DialogButton';
import type { Overlay } from '../display/Overlays';

export const CONFIRM_DELETE = '确定删除吗?';
export const ROW_ACTIONS_PX = 92;

interface Props {
  records: Pick<RecordEndpoints, 'edit' | 'remove'>;
  name: string;
  whyFixed?: string;
  /** Why it can be edited but never deleted, if so. */
  whyKept?: string;
  editor: Overlay;
  onRemove: () => Promise<unknown>;
}

export function RowActions({
  records,
  name,
  whyFixed,
  whyKept,
  editor,
  onRemove,
}: Props): ReactNode {
  return (
    <>
      <DialogLink whyNot={whyFixed} access={records.edit.access} dialog={editor}>
        编辑
      </DialogLink>
      <ActionLink
        whyNot={whyFixed ?? whyKept}
        danger
        access={records.remove.access}
        confirm={{ question: CONFIRM_DELETE, subject: name }}
        onClick={onRemove}
      >
        删除
      </ActionLink>
    </>
  );
}
