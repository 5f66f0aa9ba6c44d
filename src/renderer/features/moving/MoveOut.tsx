import { nanoid } from '@reduxjs/toolkit';
import { Card, Flex, Typography } from 'antd';
import dayjs from 'dayjs';
import { range } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { moveOut, nameOfExport } from '@shared/moving';
import { useRead } from '@kit/api';
import { ActionButton, download, useMayCall } from '@kit/controls';
import { Hint } from '@kit/display';
import { ExportUnderWay } from './ExportUnderWay';

const WARNING = '文件没有加密，里面有孩子和家长的姓名、电话、住址和附件，拿到的人都能看。';

export function MoveOut(): ReactNode {
  const mayExport = useMayCall(moveOut.export);
  const extent = useRead(moveOut.extent, mayExport ? {} : null).data;
  const [jobId, setJobId] = useState<string>();
  if (!mayExport) return null;

  async function save(part: number): Promise<void> {
    const order = { part, jobId: nanoid() };
    setJobId(order.jobId);
    const name = nameOfExport(dayjs().format('YYYY-MM-DD'), part);
    await download(moveOut.export, order, name).finally(() => setJobId(undefined));
  }

  const partCount = extent?.partCount ?? 1;
  const buttons = range(1, partCount + 1).map((part) => (
    <ActionButton
      key={part}
      confirm={{
        question: '导出全部数据？',
        subject: `${WARNING}请妥善保管，用完删除。这次导出会记入操作日志；学员多时要等几分钟。`,
      }}
      disabled={Boolean(jobId)}
      onClick={() => save(part)}
    >
      {part === 1 ? '导出全部数据' : `导出其余附件（第 ${part} 个文件）`}
    </ActionButton>
  ));
  return (
    <Card size="small" title="迁出">
      <div className="stack">
        <Typography.Text>
          把学员、班级、现在的余额、全部考勤和缴费，连同其他所有记录和附件，导出成一个压缩包。里面是普通的
          Excel 表格，别的系统可以用，学员和余额也可以原样迁入另一套校区前台。
        </Typography.Text>
        <Typography.Text strong>{WARNING}</Typography.Text>
        <Flex gap={12} align="center" wrap>
          {buttons}
          {extent && (
            <Hint>
              {extent.studentCount} 名学员，{extent.attachmentCount} 个附件
              {partCount > 1 && `，分成 ${partCount} 个文件，每个都要导出`}
              。只是换电脑的话，请用备份
            </Hint>
          )}
        </Flex>
        {jobId && <ExportUnderWay jobId={jobId} />}
      </div>
    </Card>
  );
}
