import { Alert, Button, Flex, QRCode, Typography } from 'antd';
import type { ReactNode } from 'react';
import type { EnquiryCode } from '@shared/family';
import { bridge } from '@base/host/bridge';
import { useSession } from '@base/login/session';
import { Dialog } from '@kit/controls';
import { Hint } from '@kit/display';
import { PrintButton, QrCode, type PrintDocument } from '@kit/print';
import css from './poster.css?inline';

export const sourceOf = ({ channel, studentId, studentName }: EnquiryCode): string =>
  studentId ? `${studentName ?? '一位学员'}家推荐` : channel;

/** It names the channel, so that posters are not mixed up, but never a referring child. */
function posterOf(code: EnquiryCode, url: string, organisationName: string): PrintDocument {
  const body = (
    <main>
      <h1>{organisationName}</h1>
      <h2>{code.schoolName}</h2>
      <QrCode value={url} label="咨询二维码" moduleMm={2.2} />
      <p>{code.offersTrial ? '扫一扫，咨询课程、预约试听' : '扫一扫，咨询课程'}</p>
      <small>{code.channel}</small>
    </main>
  );
  return { kind: 'enquiryPoster', papers: ['A4', 'A5'], title: '咨询海报', css, body };
}

export function CodeDialog({
  code,
  onClose,
}: {
  code: EnquiryCode;
  onClose: () => void;
}): ReactNode {
  const { organisationName } = useSession();
  const { url, localUrl } = code;
  return (
    <Dialog title={`${sourceOf(code)} · ${code.schoolName}`} width={460} onClose={onClose}>
      <Flex vertical align="center" gap={12} style={{ padding: 12 }}>
        {!code.isOpen && <Alert type="warning" showIcon title="同事刚刚停用了这个二维码" />}
        {url ? (
          <QRCode
            type="svg"
            size={220}
            color="black"
            bgColor="white"
            value={url}
            aria-label="咨询二维码"
          />
        ) : (
          <Alert
            type="warning"
            showIcon
            title="还没有家长页面地址，家长的手机打不开这个表单"
            description="请总部在“系统管理 → 登录与外部服务 → 家长页面地址”里设置，再回来出示和打印。现在可以先在这台电脑上试填。"
          />
        )}
        <Typography.Text
          code
          style={{ wordBreak: 'break-all' }}
          copyable={{ tooltips: ['复制网址', '已复制'] }}
        >
          {url ?? localUrl}
        </Typography.Text>
        <Flex gap={8}>
          <Button onClick={() => void bridge.openExternal(localUrl)}>在这台电脑上打开</Button>
          {url && (
            <PrintButton type="primary" prepare={() => posterOf(code, url, organisationName)}>
              打印海报
            </PrintButton>
          )}
        </Flex>
        <Hint>可以公开张贴、转发：它只能留言和约试听，看不到任何学员</Hint>
      </Flex>
    </Dialog>
  );
}
