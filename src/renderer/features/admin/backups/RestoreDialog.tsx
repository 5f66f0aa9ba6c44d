import { Alert, Form, Input, Typography } from 'antd';
import type { ReactNode } from 'react';
import { formatYuan, type ResultOf } from '@shared/platform';
import { backups, type Backup } from '@shared/admin';
import { useOtherDesks, useRead, type Reading } from '@kit/api';
import { Hint, Loaded } from '@kit/display';
import { Field, FormDialog } from '@kit/form';
import { DataTable, type Column } from '@kit/list';

type Preview = ResultOf<typeof backups.previewRestore>;

const voucherColumns: Column<Preview['vouchers'][number]>[] = [
  { field: 'id', title: '收据或退费单', width: 210 },
  { field: 'schoolName', title: '校区', width: 130 },
  { field: 'studentName', title: '学员', width: 130 },
  { field: 'amount', title: '金额', width: 110, kind: 'money' },
];

function Losses({ preview, reading }: { preview: Preview; reading: Reading<unknown> }): ReactNode {
  const { receivedAmount, refundedAmount, studentCount, vouchers, operations } = preview;
  const money = `收款 ${formatYuan(receivedAmount)} 元，退款 ${formatYuan(refundedAmount)} 元`;
  const work = operations.map(({ summary, count }) => `${summary} ${count} 次`).join('，');
  return (
    <div className="stack">
      <Alert
        type="error"
        showIcon
        title={`此后录入的都会撤销：${money}，新学员 ${studentCount} 位。`}
        description={
          work && (
            <Typography.Paragraph ellipsis={{ rows: 2, expandable: true }} style={{ margin: 0 }}>
              其间的操作：{work}。
            </Typography.Paragraph>
          )
        }
      />
      {vouchers.length > 0 && (
        <DataTable
          source={{ ...reading, rows: vouchers }}
          columns={voucherColumns}
          pagination={{
            pageSize: 4,
            size: 'small',
            hideOnSinglePage: true,
            showSizeChanger: false,
          }}
          whenEmpty="此后没有收款和退款"
        />
      )}
      <Hint>
        账号、密码和权限保持现在的样子，已匿名的学员不会回来。
        {preview.startsSeries ? '收据号和学号会换用新的号段。' : '用过的收据号和学号不会再用。'}
        现有的数据会先存为一份备份，可以再恢复回来。恢复期间各处都不能保存，完成后要重新登录。
      </Hint>
    </div>
  );
}

export function RestoreDialog(props: { backup: Backup }): ReactNode {
  const { backup } = props;
  const reading = useRead(backups.previewRestore, { id: backup.id });
  useOtherDesks(reading);
  return (
    <FormDialog
      width={680}
      title={`恢复到 ${backup.createTime}`}
      submitText="恢复"
      isFinal
      isWaiting={!reading.data}
      endpoint={backups.restore}
      toInput={(values) => ({ ...values, id: backup.id })}
      guardsInput={false}
    >
      <Form.Item>
        <Loaded reading={reading}>
          {(preview) => <Losses preview={preview} reading={reading} />}
        </Loaded>
      </Form.Item>
      {backup.opensWith && (
        <Field name="password" label={`备份时的${backup.opensWith}`} required>
          <Input.Password autoFocus autoComplete="off" />
        </Field>
      )}
      <Field name="confirmation" label="输入“恢复”二字以确认" required>
        <Input autoFocus={!backup.opensWith} autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
