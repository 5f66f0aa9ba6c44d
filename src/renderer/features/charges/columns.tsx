import { Tag } from 'antd';
import type { Charge } from '@shared/contract/charges';
import { labelOf, labels } from '@shared/labels';
import { chargeStatuses } from '@shared/rules/balance';
import { countColumn, moneyColumn, timeColumn } from '../../kit/list/columns';
import type { Column, DataTableProps } from '../../kit/list/DataTable';
import { Owed } from '../../kit/values';
import { classLinkColumn } from '../classes/class-link-column';
import { ReceiptButton } from '../receipts/ReceiptButton';
import { RefundButton } from '../refunds/RefundButton';
import { FamilyPhone } from '../students/FamilyPhone';
import { studentLinkColumn } from '../students/student-link-column';
import { ChargeLink } from './ChargeLink';
import { PayArrearsButton } from './PayArrearsButton';

export const chargeColumns = {
  serialNumber: {
    field: 'serialNumber',
    title: '流水号',
    width: 164,
    render: (row) => <ChargeLink id={row.id}>{row.serialNumber}</ChargeLink>,
  },
  time: timeColumn('chargeTime', '收费时间'),
  student: studentLinkColumn(),
  studentNo: { field: 'studentNo', title: '学号', width: 68 },
  phone: {
    field: 'phone',
    title: '联系电话',
    width: 128,
    render: (row) => <FamilyPhone {...row} />,
  },
  class: classLinkColumn(144),
  lessonsLeft: countColumn('residueLessonNumber', '剩余课节'),
  amountLeft: moneyColumn('residueAmount', '剩余金额'),
  arrears: {
    ...moneyColumn<Charge>('arrearsAmount', '欠费', 80),
    render: (row) => <Owed yuan={row.arrearsAmount} />,
  },
  lessons: countColumn('lessonNumber', '课节', 48),
  receivable: moneyColumn('receivableAmount', '应收学费'),
  paid: moneyColumn('practicalAmount', '实收学费'),
  goods: moneyColumn('goodsAmount', '教材费', 72),
  usedLessons: countColumn('pastLessonNumber', '已上课节'),
  usedAmount: moneyColumn('courseRemoveAmount', '课消金额'),
  course: { field: 'courseName', title: '课程', width: 100 },
  mode: {
    field: 'chargeMode',
    title: '收费方式',
    width: 74,
    render: (row) => labelOf(labels.chargeMode, row.chargeMode),
  },
  discount: moneyColumn('discountAmount', '优惠', 76),
  refundNumber: { field: 'returnSerialNumber', title: '退费流水号', width: 164 },
  campus: { field: 'schoolName', title: '校区', width: 96 },
  cashier: { field: 'cashierName', title: '收款人', width: 70 },
} satisfies Record<string, Column<Charge>>;

export const chargeActions: DataTableProps<Charge>['actions'] = {
  width: 130,
  render: ({ id, receiptId, status, arrearsAmount, residueLessonNumber }) => (
    <>
      {receiptId && <ReceiptButton id={receiptId} />}
      {arrearsAmount > 0 && <PayArrearsButton chargeId={id} />}
      {residueLessonNumber > 0 && <RefundButton draft={{ chargeId: id }} />}
      {status !== 'open' && <Tag>{chargeStatuses[status]}</Tag>}
    </>
  ),
};
