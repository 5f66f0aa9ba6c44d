import { Button, Flex, Progress, Result } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { files } from '@shared/contract/files';
import { imports, type ImportResult } from '@shared/contract/imports';
import { ActionButton } from '../ActionButton';
import { useCommand } from '../api/use-command';
import { useRead } from '../api/use-read';
import { download } from '../saving';

const ASK_EVERY_MS = 400;

export function ImportProgress({ jobId }: { jobId: string }): ReactNode {
  const { data: { total = 0, done = 0 } = {}, refetch } = useRead(
    imports.progress,
    { jobId },
    { quiet: true },
  );
  const askAgain = useEffectEvent(refetch);
  useEffect(() => {
    const timer = setInterval(askAgain, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  const cancel = useCommand(imports.cancel);
  const [isCancelled, setIsCancelled] = useState(false);

  return (
    <Flex vertical align="center" gap={12} style={{ padding: 24 }}>
      <Progress status="active" percent={total && Math.floor((done / total) * 100)} />
      {total ? `已处理 ${done} / ${total} 行` : '正在上传和读取…'}
      <ActionButton
        disabled={isCancelled}
        onClick={async () => setIsCancelled(!(await cancel({ jobId })).failure)}
      >
        {isCancelled ? '正在停止…' : '取消导入'}
      </ActionButton>
    </Flex>
  );
}

export function ImportOutcome({
  result,
  onClose,
}: {
  result: ImportResult;
  onClose: () => void;
}): ReactNode {
  const { msg, errorCount, unprocessedCount, fileUrl, fileName } = result;
  const title = unprocessedCount > 0 ? '导入已取消' : errorCount > 0 ? '部分导入成功' : '导入成功';
  const advice = [
    msg,
    unprocessedCount > 0 && '已导入的会保留；再导入同一个文件，就从没导入的继续',
    fileUrl && '下载有错的行，按最后一列的原因改正后，可以直接再导入',
  ];
  const path = fileUrl?.split('/download/')[1];

  return (
    <Result
      status={errorCount + unprocessedCount > 0 ? 'warning' : 'success'}
      title={title}
      subTitle={`${advice.filter(Boolean).join('。')}。`}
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
          <Button onClick={onClose}>完成</Button>
        </>
      }
    />
  );
}
