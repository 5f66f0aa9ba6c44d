import { Alert, Button, Flex, QRCode, Tag, Typography } from 'antd';
import { useState, type ReactNode } from 'react';
import { dayIn, type ResultOf } from '@shared/platform';
import type { Student } from '@shared/students';
import { familyLinks } from '@shared/family';
import { bridge } from '@base/host/bridge';
import { useCommand, useRead } from '@kit/api';
import { ActionLink, Dialog } from '@kit/controls';
import { Hint } from '@kit/display';

type Shown = ResultOf<typeof familyLinks.make> & { guardianName: string };

function Code({ url, localUrl, childNames }: Shown): ReactNode {
  return (
    <Flex vertical align="center" gap={12} style={{ padding: 12 }}>
      {url ? (
        <>
          <QRCode type="svg" size={220} value={url} aria-label="家长链接二维码" />
          <Typography.Text>请家长用微信扫一扫，并收藏打开的页面</Typography.Text>
        </>
      ) : (
        <Alert
          type="warning"
          showIcon
          title="还没有家长页面地址，家长的手机打不开这个链接"
          description="请总部按“系统管理 → 登录与外部服务 → 家长页面地址”里的三步设置。在那之前，可以把对账单和课表复制成图片发给家长。"
        />
      )}
      <Typography.Text
        code
        style={{ wordBreak: 'break-all' }}
        copyable={{ tooltips: ['复制链接', '已复制'] }}
      >
        {url ?? localUrl}
      </Typography.Text>
      <Button onClick={() => void bridge.openExternal(localUrl)}>在这台电脑上打开</Button>
      <Hint>拿到它就能看{childNames.join('、')}的课表和费用，并替孩子请假。请勿发到群里</Hint>
    </Flex>
  );
}

function LinkDialog(props: { shown: Shown; studentId: string; onClose: () => void }): ReactNode {
  const { shown, studentId, onClose } = props;
  const { data } = useRead(familyLinks.ofStudent, { studentId }, { uncached: true });
  const isRevoked = data?.every(({ linkIds }) => !linkIds.includes(shown.id));
  return (
    <Dialog title={`家长链接：${shown.guardianName}`} width={460} onClose={onClose}>
      {isRevoked ? (
        <Alert type="warning" showIcon title="这个链接已失效：同事刚刚作废了它" />
      ) : (
        <Code {...shown} />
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
