import type { ReactNode } from 'react';
import type { RecordEndpoints } from '@shared/platform';
import { ActionLink } from '../controls/ActionButton';

export const CONFIRM_DELETE = '确定删除吗?';
export const ROW_ACTIONS_PX = 92;

interface Props {
  records: Pick<RecordEndpoints, 'edit' | 'remove'>;
  name: string;
  whyFixed?: string;
  /** Why it can be edited but never deleted, if so. */
  whyKept?: string;
  onEdit: () => void;
  onRemove: () => Promise<unknown>;
}

export function RowActions({
  records,
  name,
  whyFixed,
  whyKept,
  onEdit,
  onRemove,
}: Props): ReactNode {
  return (
    <>
      <ActionLink whyNot={whyFixed} access={records.edit.access} onClick={onEdit}>
        编辑
      </ActionLink>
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
