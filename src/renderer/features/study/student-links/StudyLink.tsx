import { Alert, Flex, Tag } from 'antd';
import { useState, type ReactNode } from 'react';
import { dayIn, type ResultOf } from '@shared/platform';
import type { Student } from '@shared/students';
import { studentLinks } from '@shared/study';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, Dialog } from '@kit/controls';
import { LinkCode } from './LinkCode';

type Made = ResultOf<typeof studentLinks.make>;

function LinkDialog(props: Made & { student: Student; onClose: () => void }): ReactNode {
  const { student, onClose, ...link } = props;
  const { data } = useRead(studentLinks.get, { studentId: student.id }, { uncached: true });
  const [shown, setShown] = useState(data);
  if (data && !shown) setShown(data);
  const title = `学习链接：${student.name}`;
  if (shown && (!data?.createTime || data.createTime !== shown.createTime))
    return (
      <Dialog title={title} width={460} onClose={onClose}>
        <Alert type="warning" showIcon title="这个链接已失效：同事刚刚重新生成或作废了它" />
      </Dialog>
    );
  return (
    <Dialog title={title} width={460} onClose={onClose}>
      <LinkCode
        {...link}
        name="学习链接"
        caution="链接只显示这一次。拿到它就能替学员答题，请勿发到群里"
      />
    </Dialog>
  );
}

export function StudyLink({ student }: { student: Student }): ReactNode {
  const ofStudent = { studentId: student.id };
  const { data } = useRead(studentLinks.get, ofStudent);
  const make = useCommand(studentLinks.make);
  const revoke = useCommand(studentLinks.revoke);
  const [made, setMade] = useState<Made>();
  if (!data) return null;
  const { createTime } = data;
  const lapse = `${student.name}现在用的链接会立即失效，做过的作业和考试都还在。`;

  async function makeAndShow(): Promise<void> {
    const answer = await make(ofStudent);
    if (!answer.failure) setMade(answer.result);
  }

  return (
    <Flex align="center" gap={4}>
      {student.archiveTime && createTime ? (
        <Tag>归档期间打不开</Tag>
      ) : (
        <Tag color={createTime ? 'success' : undefined}>
          {createTime ? `${dayIn(createTime)} 生成` : '未生成'}
        </Tag>
      )}
      {!student.archiveTime && (
        <ActionLink
          size="small"
          confirm={createTime ? { question: '确定重新生成吗?', subject: lapse } : undefined}
          onClick={makeAndShow}
        >
          {createTime ? '重新生成' : '生成链接'}
        </ActionLink>
      )}
      {createTime && (
        <ActionLink
          size="small"
          danger
          confirm={{ question: '确定作废吗?', subject: lapse }}
          onClick={() => revoke(ofStudent)}
        >
          作废
        </ActionLink>
      )}
      {made && <LinkDialog {...made} student={student} onClose={() => setMade(undefined)} />}
    </Flex>
  );
}
