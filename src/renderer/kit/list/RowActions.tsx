import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import type { RecordEndpoints } from '@shared/platform';
import { ActionButton } from '../controls/ActionButton';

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

const linkUnless = (why?: string): Pick<ButtonProps, 'type' | 'disabled' | 'title'> => ({
  type: 'link',
  disabled: Boolean(why),
  title: why,
});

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
      <ActionButton {...linkUnless(whyFixed)} access={records.edit.access} onClick={onEdit}>
        编辑
      </ActionButton>
      <ActionButton
        {...linkUnless(whyFixed ?? whyKept)}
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
