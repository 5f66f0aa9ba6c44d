import { Alert, Button, Flex, QRCode, Typography } from 'antd';
import type { ReactNode } from 'react';
import { bridge } from '@base/host/bridge';
import { Hint } from '@kit/display';

interface Props {
  /** What the link is called. */
  name: string;
  url: string | null;
  localUrl: string;
  caution: string;
}

/** A link to a phone page, to be scanned or copied. */
export function LinkCode({ name, url, localUrl, caution }: Props): ReactNode {
  return (
    <Flex vertical align="center" gap={12} style={{ padding: 12 }}>
      {url ? (
        <>
          <QRCode type="svg" size={220} value={url} aria-label={`${name}二维码`} />
          <Typography.Text>请家长用微信扫一扫，并收藏打开的页面</Typography.Text>
        </>
      ) : (
        <Alert
          type="warning"
          showIcon
          title="还没有设置家长页面地址，家长的手机打不开这个链接"
          description="请总部按“系统管理 → 登录与外部服务”里的三步设置。在那之前，可以把对账单和课表复制成图片发给家长。"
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
      <Hint>{caution}</Hint>
    </Flex>
  );
}
