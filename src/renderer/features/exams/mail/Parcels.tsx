import { Flex, Table, type TableColumnsType } from 'antd';
import type { ReactNode } from 'react';
import { describeParcel, examMail, type Mail, type MailingSheet } from '@shared/exams';
import { useCommand } from '@kit/api';
import { useMayCall } from '@kit/controls';
import { RowActions } from '@kit/list';
import { PrintButton } from '@kit/print';
import { MailDialog } from './MailDialog';
import { deliveryNotes } from './documents';
import { describeDestination, describePayment } from './parts';

const columns: TableColumnsType<Mail> = [
  {
    title: '快递',
    width: 210,
    render: (_value, parcel) => (
      <>
        <div>{parcel.orderNumber}</div>
        <div>{[parcel.company, describePayment(parcel)].filter(Boolean).join(' ')}</div>
      </>
    ),
  },
  { title: '邮寄日期', width: 100, render: (_value, { mailDate }) => mailDate?.slice(0, 10) },
  {
    title: '内容',
    onCell: () => ({ style: { wordBreak: 'keep-all' } }),
    render: (_value, { contents }) => describeParcel(contents) || '没有奖品',
  },
  {
    title: '寄往',
    width: 210,
    render: (_value, parcel) => describeDestination(parcel) ?? '没有记录',
  },
];

/** All that has been posted to a campus. */
export function Parcels({ sheet }: { sheet: MailingSheet }): ReactNode {
  const remove = useCommand(examMail.remove);
  const mayPost = useMayCall(examMail.edit);

  const actionsOf = (parcel: Mail): ReactNode => (
    <Flex gap={12}>
      <PrintButton
        type="link"
        prepare={() => deliveryNotes(sheet.examinationName, [sheet], parcel)}
      >
        发货单
      </PrintButton>
      {mayPost && (
        <RowActions
          records={examMail}
          name={`寄给${sheet.schoolName}的包裹 ${parcel.orderNumber}`}
          editor={<MailDialog sheet={sheet} row={parcel} />}
          onRemove={() => remove({ id: parcel.id })}
        />
      )}
    </Flex>
  );

  if (sheet.parcels.length === 0) return null;
  return (
    <Table
      style={{ marginTop: 12 }}
      size="small"
      rowKey="id"
      pagination={false}
      dataSource={sheet.parcels}
      columns={[
        ...columns,
        {
          title: '操作',
          width: mayPost ? 146 : 70,
          render: (_value, parcel) => actionsOf(parcel),
        },
      ]}
    />
  );
}
