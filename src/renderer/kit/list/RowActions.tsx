import type { ReactNode } from 'react';
import type { RecordEndpoints } from '@shared/contract/records';
import { ActionButton } from '../ActionButton';

export const CONFIRM_DELETE = '确定删除吗?';
export const ROW_ACTIONS_PX = 92;

interface Props {
  records: Pick<RecordEndpoints, 'edit' | 'remove'>;
  name: string;
  whyFixed?: string;
  onEdit: () => void;
  onRemove: () => Promise<unknown>;
}

export function RowActions({ records, name, whyFixed, onEdit, onRemove }: Props): ReactNode {
  const link = { type: 'link', disabled: Boolean(whyFixed), title: whyFixed } as const;
  return (
    <>
      <ActionButton {...link} access={records.edit.access} onClick={onEdit}>
        编辑
      </ActionButton>
      <ActionButton
        {...link}
        danger
        access={records.remove.access}
        confirm={{ question: CONFIRM_DELETE, subject: name }}
        onClick={onRemove}
      >
        删除
      </ActionButton>
    </>
  );
}
