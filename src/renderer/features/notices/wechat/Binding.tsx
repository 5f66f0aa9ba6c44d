import { Flex, Tag } from 'antd';
import type { ReactNode } from 'react';
import { dayIn } from '@shared/platform';
import type { Student } from '@shared/students';
import { wechat } from '@shared/notices';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, DialogButton } from '@kit/controls';
import { Hint } from '@kit/display';
import { CodeDialog } from './CodeDialog';

export function Binding({ student }: { student: Pick<Student, 'id' | 'name'> }): ReactNode {
  const studentId = student.id;
  const bindings = useRead(wechat.bindings, { studentId }).data?.bindings;
  const unbind = useCommand(wechat.unbind);
  return (
    <Flex vertical align="start">
      {bindings?.map(({ id, recipient, hasLink, createTime }) => (
        <Flex key={id} align="center" gap={8} wrap>
          <Tag color="success">已绑定</Tag>
          {recipient}
          {createTime && <Hint>{dayIn(createTime)} 绑定</Hint>}
          {!hasLink && <Hint>只收通知，不带家长链接</Hint>}
          <ActionLink
            size="small"
            access={wechat.unbind.access}
            aria-label={`解绑${recipient}`}
            onClick={() => unbind({ studentId, bindingId: id })}
          >
            解绑
          </ActionLink>
        </Flex>
      ))}
      <Flex align="center" gap={4}>
        {bindings?.length === 0 && <Tag>未绑定</Tag>}
        <DialogButton
          type="link"
          size="small"
          access={wechat.createCode.access}
          dialog={() => <CodeDialog student={student} />}
        >
          {bindings?.length ? '再绑定一位' : '扫码绑定'}
        </DialogButton>
      </Flex>
    </Flex>
  );
}
