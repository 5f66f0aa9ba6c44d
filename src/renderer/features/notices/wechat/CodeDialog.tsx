import { Alert, Flex, QRCode, Radio, Spin, Typography } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { InputOf, ResultOf } from '@shared/platform';
import type { Student } from '@shared/students';
import { wechat } from '@shared/notices';
import { useCommand, useRead, type Answer } from '@kit/api';
import { Dialog } from '@kit/controls';
import { Hint } from '@kit/display';
import { useInterval } from '@kit/hooks';

const ASK_EVERY_MS = 1500;

function Code(whose: InputOf<typeof wechat.createCode>): ReactNode {
  const createCode = useCommand(wechat.createCode, { quiet: true });
  const [answer, setAnswer] = useState<Answer<ResultOf<typeof wechat.createCode>>>();
  const ask = useEffectEvent(() => void createCode(whose).then(setAnswer));
  useEffect(() => ask(), []);
  const { studentId } = whose;
  const { data, refetch } = useRead(wechat.bindings, { studentId }, { quiet: true });
  const code = answer?.failure ? undefined : answer?.result;
  const isBound = data?.bindings.some(({ id }) => id === code?.bindingId);
  const [isUsed, setIsUsed] = useState(false);
  if (isBound && !isUsed) setIsUsed(true);
  useInterval(refetch, code && !isUsed ? ASK_EVERY_MS : null);

  if (answer?.failure) return <Alert type="warning" showIcon title={answer.failure.message} />;
  if (!code) return <Spin />;
  if (isBound) return <Alert type="success" showIcon title="绑定成功" />;
  if (isUsed)
    return <Alert type="warning" showIcon title="刚刚又被解绑了。如要绑定，请关闭后重新扫码" />;
  return (
    <>
      <QRCode type="svg" size={240} value={code.url} aria-label="绑定二维码" />
      <Typography.Text>请家长用微信扫一扫，并关注服务号</Typography.Text>
      <Typography.Text>
        扫码的人会收到{code.childNames.join('、')}的通知
        {code.hasLink ? '，还能打开家长链接，看到课表和费用' : '，不带家长链接'}
      </Typography.Text>
      <Hint>只能用一次，{code.expireTime.slice(0, 16)} 前有效。请勿发到群里</Hint>
    </>
  );
}

export function CodeDialog({ student }: { student: Pick<Student, 'id' | 'name'> }): ReactNode {
  const guardians = useRead(wechat.bindings, { studentId: student.id }).data?.guardians;
  const [chosenId, setChosenId] = useState<string>();
  const guardianId = chosenId ?? guardians?.find(({ isDefault }) => isDefault)?.id;
  return (
    <Dialog title={`绑定家长微信：${student.name}`} width={460}>
      <Flex vertical align="center" gap={12} style={{ padding: 12, textAlign: 'center' }}>
        <Radio.Group
          aria-label="谁来扫码"
          value={guardianId}
          options={guardians?.map(({ id, label }) => ({ value: id, label }))}
          onChange={({ target }) => setChosenId(String(target.value))}
        />
        {guardians && <Code key={guardianId} studentId={student.id} guardianId={guardianId} />}
      </Flex>
    </Dialog>
  );
}
