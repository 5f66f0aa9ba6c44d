import { EyeOutlined } from '@ant-design/icons';
import { useState, type ReactNode } from 'react';
import { isMaskedPhone, maskPhones, type ResultOf } from '@shared/platform';
import { privacy } from '@shared/students';
import { useCommand } from '@kit/api';
import { ActionLink } from '@kit/controls';
import { orNothing } from '@kit/display';

interface Props {
  studentId: string;
  guardianId?: string;
  phone: string | null;
  field?: keyof ResultOf<typeof privacy.reveal>;
}

/** A masked number has an eye beside it, for those who may look. */
export function FamilyPhone({ studentId, guardianId, phone, field = 'phone' }: Props): ReactNode {
  const reveal = useCommand(privacy.reveal);
  const [revealed, setRevealed] = useState<string | null>();
  if (!phone || !isMaskedPhone(phone)) return orNothing(phone);
  // Not if the number has been changed since.
  if (revealed && maskPhones(revealed) === phone) return revealed;

  async function look(): Promise<void> {
    const answer = await reveal({ studentId, guardianId });
    if (!answer.failure) setRevealed(answer.result[field]);
  }

  return (
    <span>
      {phone}
      <ActionLink
        size="small"
        style={{ width: 20, height: 20 }}
        access="student:reveal"
        icon={<EyeOutlined />}
        aria-label="查看完整电话"
        title="查看完整电话（会记入操作日志）"
        onClick={look}
      />
    </span>
  );
}

/** Fits any row that names a student. */
export const familyPhoneColumn = {
  field: 'phone',
  title: '联系电话',
  width: 128,
  render: ({ studentId, phone }: Props): ReactNode => (
    <FamilyPhone studentId={studentId} phone={phone} />
  ),
} as const;
