import { Alert, Button, Flex, Progress, Result } from 'antd';
import type { ReactNode } from 'react';
import { files, imports, type ImportEnding, type ImportProgress } from '@shared/platform';
import { useCommand } from '../api/use-command';
import { ActionButton } from '../controls/ActionButton';
import { download } from '../controls/saving';

interface Running {
  jobId: string;
  progress?: ImportProgress;
  isOutOfTouch: boolean;
}

export function ImportUnderWay({ jobId, progress, isOutOfTouch }: Running): ReactNode {
  const { total = 0, done = 0, isCancelled = false } = progress ?? {};
  const cancel = useCommand(imports.cancel);

  return (
    <Flex vertical align="center" gap={12} style={{ padding: 24 }}>
      <Progress status="active" percent={total && Math.floor((done / total) * 100)} />
      {total ? `已处理 ${done} / ${total} 行` : '正在上传和读取…'}
      {isOutOfTouch && (
        <Alert
          type="warning"
          showIcon
          title="暂时连不上服务器。导入可能仍在进行，连上后会显示结果"
        />
      )}
      <ActionButton disabled={isCancelled || isOutOfTouch} onClick={() => cancel({ jobId })}>
        {isCancelled ? '正在停止…' : '取消导入'}
      </ActionButton>
    </Flex>
  );
}

export function ImportOutcome({
  result,
  onBack,
  onClose,
}: {
  result: NonNullable<ImportEnding['result']>;
  /** To the preview, to deal with what was not imported. */
  onBack?: () => void;
  onClose: () => void;
}): ReactNode {
  const { msg, totalCount, errorCount, unprocessedCount, fileUrl, fileName } = result;
  const isPartial = errorCount + result.leftOutCount > 0;
  const withErrors = errorCount < totalCount ? '部分导入成功' : '导入失败';
  const title = unprocessedCount > 0 ? '导入已取消' : isPartial ? withErrors : '导入成功';
  const advice = [
    ...msg.split('。'),
    unprocessedCount > 0 && '已导入的会保留；再导入同一个文件，就从没导入的继续',
    fileUrl && '下载有错的行，按最后一列的原因改正后，可以直接再导入',
  ];
  const path = fileUrl?.split('/download/')[1];

  return (
    <Result
      status={isPartial || unprocessedCount > 0 ? 'warning' : 'success'}
      title={title}
      subTitle={advice.map((line, at) => line && <div key={at}>{line}。</div>)}
      extra={
        <>
          {path && (
            <ActionButton
              type="primary"
              onClick={() => download(files.download, { path }, fileName ?? '未导入的行.xlsx')}
            >
              下载有错的行
            </ActionButton>
          )}
          {isPartial && onBack && <Button onClick={onBack}>回到预览</Button>}
          <Button onClick={onClose}>完成</Button>
        </>
      }
    />
  );
}
