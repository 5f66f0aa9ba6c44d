import { PrinterOutlined } from '@ant-design/icons';
import { Alert, Button, Flex } from 'antd';
import { lazy, type ReactNode } from 'react';
import { useIsDesktop } from '@base/host/use-is-desktop';
import { DialogButton } from '@kit/controls';
import type { Slips } from './use-slips';

const SlipSettings = lazy(() => import('./SlipSettings'));

const MOST_NAMED = 5;

/** Where slips are turned on, and what became of those that failed. A browser cannot print unasked. */
export function SlipControls({ slips }: { slips: Slips }): ReactNode {
  const { isOn, unprinted, retry, forget } = slips;
  const names = unprinted.slice(0, MOST_NAMED).map(({ arrival }) => arrival.name);
  if (!useIsDesktop()) return null;
  return (
    <>
      {isOn && unprinted.length > 0 && (
        <Alert
          type="warning"
          title={`已签到，但 ${unprinted.length} 张小票没有打出来：${names.join('、')}${unprinted.length > MOST_NAMED ? '等' : ''}`}
          description={
            <>
              {unprinted.at(-1)?.reason}
              <Flex gap={8} justify="end">
                <Button size="small" onClick={forget}>
                  不打了
                </Button>
                <Button size="small" type="primary" onClick={retry}>
                  重新打印
                </Button>
              </Flex>
            </>
          }
        />
      )}
      <DialogButton
        size="small"
        icon={<PrinterOutlined />}
        style={{ alignSelf: 'start' }}
        dialog={<SlipSettings />}
      >
        签到小票：{isOn ? '自动打印' : '不打印'}
      </DialogButton>
    </>
  );
}
