import { Alert, Flex, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { dayIn, type ResultOf } from '@shared/platform';
import type { Student } from '@shared/students';
import { familyLinks } from '@shared/family';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, Dialog } from '@kit/controls';
import { LinkCode } from '@features/study';

type Shown = ResultOf<typeof familyLinks.make> & { guardianName: string };

function LinkDialog(props: { shown: Shown; studentId: string; onClose: () => void }): ReactNode {
  const { shown, studentId, onClose } = props;
  const { data } = useRead(familyLinks.ofStudent, { studentId }, { uncached: true });
  const isRevoked = data?.every(({ linkIds }) => !linkIds.includes(shown.id));
  return (
    <Dialog title={`家长链接：${shown.guardianName}`} width={460} onClose={onClose}>
      {isRevoked ? (
        <Alert type="warning" showIcon title="这个链接已失效：同事刚刚作废了它" />
      ) : (
        <LinkCode
          {...shown}
          name="家长链接"
          caution={`拿到它就能看${shown.childNames.join('、')}的课表和费用，并替孩子请假。请勿发到群里`}
        />
      )}
    </Dialog>
  );
}

/** A line for each guardian. */
export function FamilyLinks({ student }: { student: Student }): ReactNode {
  const studentId = student.id;
  const { data: guardians } = useRead(familyLinks.ofStudent, { studentId });
  const [make, revoke] = [useCommand(familyLinks.make), useCommand(familyLinks.revoke)];
  const [shown, setShown] = useState<Shown>();
  if (student.archiveTime) return <Tag>归档期间，家长的链接里没有这个孩子</Tag>;

  async function show(guardianId: string, guardianName: string): Promise<void> {
    const answer = await make({ studentId, guardianId });
    if (!answer.failure) setShown({ ...answer.result, guardianName });
  }

  return (
    <Flex vertical>
      {guardians?.map(({ guardianId, guardianName, createTime }) => (
        <Flex key={guardianId} role="group" aria-label={guardianName} align="center" gap={4}>
          {guardianName}
          <Tag color={createTime ? 'success' : undefined}>
            {createTime ? `${dayIn(createTime)} 生成` : '未生成'}
          </Tag>
          <ActionLink size="small" onClick={() => show(guardianId, guardianName)}>
            出示二维码
          </ActionLink>
          {createTime && (
            <ActionLink size="small" danger onClick={() => revoke({ studentId, guardianId })}>
              作废
            </ActionLink>
          )}
        </Flex>
      ))}
      {shown && (
        <LinkDialog shown={shown} studentId={studentId} onClose={() => setShown(undefined)} />
      )}
    </Flex>
  );
}
