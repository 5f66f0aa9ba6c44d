import { Flex, Progress, Typography } from 'antd';
import type { ReactNode } from 'react';
import {
  isUnderWay,
  type UploadAction,
  type UploadState,
  type UploadStatus,
} from '@shared/host/upload/upload';
import { bridge } from '@base/host/bridge';
import { ActionLink } from '@kit/controls';
import { bytesText, secondsText } from '@kit/display';
import './videos.css';

const STATES: Record<UploadState, string> = {
  queued: '排队等候',
  uploading: '正在上传',
  offline: '等待网络',
  paused: '已暂停',
  cancelled: '已取消',
  failed: '上传失败',
  done: '上传成功',
};

function describe({ state, reason, size, sentBytes, bytesPerSecond }: UploadStatus): string {
  const pace = bytesPerSecond
    ? [
        `${bytesText(bytesPerSecond)}/秒`,
        `还需 ${secondsText((size - sentBytes) / bytesPerSecond)}`,
      ]
    : [];
  const amount = `${bytesText(sentBytes)} / ${bytesText(size)}`;
  return [STATES[state], amount, ...pace, ...(reason ? [reason] : [])].join('，');
}

export function UploadProgress({ upload }: { upload: UploadStatus }): ReactNode {
  const { id, name, state, size, sentBytes } = upload;
  const button = (action: UploadAction, text: string): ReactNode => {
    const isLoss = sentBytes > 0 && (action === 'cancel' || action === 'remove');
    return (
      <ActionLink
        size="small"
        danger={action === 'remove'}
        confirm={isLoss ? { question: '放弃已经上传的部分吗?', subject: name } : undefined}
        onClick={() => bridge.controlUpload({ id, action })}
      >
        {text}
      </ActionLink>
    );
  };

  return (
    <div className="video-upload" role="group" aria-label={name}>
      <Typography.Text ellipsis title={name}>
        {name}
      </Typography.Text>
      <Flex>
        {state === 'offline' && button('resume', '立即重试')}
        {isUnderWay(upload)
          ? button('pause', '暂停')
          : button('resume', state === 'paused' || sentBytes > 0 ? '继续' : '重新上传')}
        {state !== 'cancelled' && button('cancel', '取消上传')}
        {button('remove', '移除')}
      </Flex>
      <Progress
        size="small"
        percent={Math.floor((sentBytes / size) * 100)}
        status={state === 'failed' ? 'exception' : 'normal'}
      />
      <Typography.Text type={upload.reason ? 'danger' : 'secondary'}>
        {describe(upload)}
      </Typography.Text>
    </div>
  );
}
