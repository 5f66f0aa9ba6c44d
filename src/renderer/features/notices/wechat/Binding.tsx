import { Alert, Flex, QRCode, Spin, Tag, Typography } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { ResultOf } from '@shared/platform';
import { students } from '@shared/students';
import { wechat } from '@shared/notices';
import { useCommand, useRead, type Answer } from '@kit/api';
import { ActionLink, Dialog } from '@kit/controls';
import { Hint } from '@kit/display';
import { useInterval } from '@kit/hooks';

const ASK_EVERY_MS = 1500;

function CodeDialog({ studentId, onClose }: { studentId: string; onClose: () => void }): ReactNode {
  const createCode = useCommand(wechat.createCode, { quiet: true });
  const [answer, setAnswer] = useState<Answer<ResultOf<typeof wechat.createCode>>>();
  const ask = useEffectEvent(() => void createCode({ studentId }).then(setAnswer));
  useEffect(() => ask(), []);
  const { data: student, refetch } = useRead(students.get, { id: studentId }, { quiet: true });
  const code = answer?.failure ? undefined : answer?.result;
  const [isUsed, setIsUsed] = useState(false);
  if (code && student?.isWx && !isUsed) setIsUsed(true);
  useInterval(refetch, code && !isUsed ? ASK_EVERY_MS : null);

  return (
    <Dialog title={`绑定家长微信：${student?.name ?? ''}`} width={420} onClose={onClose}>
      <Flex vertical align="center" gap={12} style={{ padding: 12 }}>
        {!answer && <Spin />}
        {answer?.failure && <Alert type="warning" showIcon title={answer.failure.message} />}
        {code && student?.isWx === 1 && <Alert type="success" showIcon title="绑定成功" />}
        {isUsed && !student?.isWx && (
          <Alert type="warning" showIcon title="刚刚又被解绑了。如要绑定，请关闭后重新扫码" />
        )}
        {code && !isUsed && (
          <>
            <QRCode type="svg" size={240} value={code.url} aria-label="绑定二维码" />
            <Typography.Text>请家长用微信扫一扫，并关注服务号</Typography.Text>
            <Hint>只能用一次，{code.expireTime.slice(0, 16)} 前有效。请勿发到群里</Hint>
          </>
        )}
      </Flex>
    </Dialog>
  );
}

export function Binding({
  studentId,
  isBound,
}: {
  studentId: string;
  isBound: boolean;
}): ReactNode {
  const unbind = useCommand(wechat.unbind);
  const [isBinding, setIsBinding] = useState(false);
  return (
    <Flex align="center" gap={4}>
      <Tag color={isBound ? 'success' : undefined}>{isBound ? '已绑定' : '未绑定'}</Tag>
      <ActionLink
        size="small"
        access="student:bind"
        confirm={
          isBound
            ? { question: '确定解绑吗?', subject: '家长将不再收到这位学员的通知。' }
            : undefined
        }
        onClick={() => (isBound ? unbind({ studentId }) : setIsBinding(true))}
      >
        {isBound ? '解绑' : '扫码绑定'}
      </ActionLink>
      {isBinding && <CodeDialog studentId={studentId} onClose={() => setIsBinding(false)} />}
    </Flex>
  );
}
